/** The lesson plans in the host's console. Each must fit one side of paper. */
export const plans = {
  title: "Lesson plans",
  printHow: "Ctrl+P prints it on one page.",
  aim: "Aim",
  setUp: "Set-up",
  lesson: "The 45 minutes",
  showPosition: "Open position {number} for the projector",
  questions: "Questions to ask",
  afterwards: "Afterwards",

  coordinates: {
    name: "Coordinates",
    title: "Coordinates: every shot is a point",
    aim:
      "Pupils read and write points as (x, y), first with positive numbers and then in all four quadrants. They need to know the number line, negative numbers included.",
    setUp: [
      "Start the class, and open the projector page. Pupils sign in at {address}.",
      "Draw a pair of axes from 1 to 7 on the board.",
      "Each step's button sets everything up, and keeps the arcade shut. Both tournaments enter everyone, under the rules Mini, with typing only and 60 s a shot.",
    ],
    steps: [
      {
        button: "Gather in the lobby",
        text:
          "Pupils sign in. Hide a ship of three cells on your axes, and let the class call out shots until it sinks. Mark each call exactly as it was said: across first, then up.",
      },
      {
        button: "Start round 1: (x, y)",
        text:
          "A tournament of 8 minutes with the axes (x, y). A click does not fire: every shot has to be typed, like 3,4. Look for pupils who count rows from the top.",
      },
      {
        button: "End the round and freeze",
        text:
          "Move the origin of your drawing to the centre, so that both axes run from −3 to 3. Name the four quadrants, and ask the first two questions.",
      },
      {
        button: "Start round 2: four quadrants",
        text:
          "A tournament of 18 minutes with four quadrants. After a hit, a pupil says the four neighbouring points aloud before typing one.",
      },
      {
        button: "End the round and freeze",
        text:
          "The wall shows the standings. Ask the other questions. Each pupil writes down the points of a four-cell ship that crosses the y-axis.",
      },
    ],
    questions: [
      {
        ask: "Is (2, 3) the same point as (3, 2)? When does the order not matter?",
        answer: "No. Only when x and y are equal: those points lie on a diagonal.",
      },
      {
        ask: "In which quadrant is (−2, 1)? And (0, −3)?",
        answer: "The second. (0, −3) is in none: it lies on the y-axis.",
      },
      {
        ask: "You hit at (−1, 2). Where can the rest of the ship be?",
        answer: "At (−2, 2), (0, 2), (−1, 1) or (−1, 3): one number changes, by 1.",
      },
      {
        ask: "A ship lies across. What do all its points have in common?",
        answer: "Their y. The ship lies on a line such as y = 2.",
      },
      {
        ask: "A ship runs from (1, −2) to (3, −2). Where is its mirror image in the y-axis?",
        answer: "From (−1, −2) to (−3, −2): x changes its sign, and y stays.",
      },
    ],
    afterwards:
      "The lesson's report counts the points that each pupil typed right, off the board or swapped, and the markbook has both tournaments. If negative numbers are new to the class, keep to (x, y) for the second one too.",
  },

  chances: {
    name: "Chances",
    title: "Chances: where is a ship most likely?",
    aim:
      "Pupils find a chance by counting equally likely ways, use it to choose, and tell a good choice from a lucky one. They need fractions and percentages.",
    setUp: [
      "Start the class, and open the projector page. Pupils sign in at {address}.",
      "Each pupil needs squared paper.",
      "Each step's button sets everything up, and keeps the arcade shut.",
    ],
    steps: [
      {
        button: "Gather in the lobby",
        text:
          "Draw a row of five cells, in which a ship of three is hidden. Take a vote on where to fire. Then draw all three ways that it can lie, and count how many cover each cell: 1, 2, 3, 2, 1.",
      },
      {
        button: "Send everyone to practice",
        text:
          "Everyone gets the same 20 positions. In the first twelve they draw every way on paper before they click, and then compare their list with the page's. Only the first answer counts.",
      },
      {
        button: "Freeze every screen",
        text:
          "Solve position 13, which has two ships, together on the projector. Your own answers are not counted. Ask the first three questions.",
      },
      {
        button: "Start a match for each pupil",
        text:
          "Each pupil plays Hunter under the rules Mini, opens the review, and tries their costliest shots again. The review may praise a corner: the fourth question explains why.",
      },
      {
        button: "Freeze every screen",
        text:
          "Ask who won with bad luck, and who lost although better choices would have saved nothing. Ask the last three questions.",
      },
    ],
    questions: [
      {
        ask: "A ship can lie in 8 ways, and 6 of them cover a cell. What is that cell's chance?",
        answer: "6 ÷ 8 = 75%, as long as every way is equally likely.",
      },
      {
        ask: "With one ship, why is a corner a poor first shot?",
        answer: "A ship of three covers a corner in 2 ways, and a cell in the middle in 6.",
      },
      {
        ask: "For one ship of three, the chances of all cells add up to 300%. Why?",
        answer: "Each way is counted three times, once for each cell that it covers.",
      },
      {
        ask: "Then why does a review of Mini like edges, and even corners?",
        answer:
          "Its four ships may not touch. A ship at the edge leaves more room for the others, so more fleets have one there. A corner's chance is about 21%; if ships could touch, it would be 13%.",
      },
      {
        ask: "You fired at the likeliest cell and missed. Was it a bad choice?",
        answer: "No. A 75% chance misses one time in four. Judge a choice by what could be known.",
      },
      {
        ask: "Is every way really equally likely when a friend hides the ships?",
        answer: "No: people have habits. Play Admiral three times with one fleet, and see.",
      },
    ],
    afterwards:
      "The lesson's report shows which positions each pupil got right. Each lesson has 20 new positions.",
  },

  programming: {
    name: "Programming",
    title: "Programming: teach a bot to hunt",
    aim:
      "Pupils turn a strategy into code, and judge each change by measuring it. They need to have met lists, loops and if, in Python or JavaScript.",
    setUp: [
      "Start the class. Pupils sign in at {address}. Nothing has to be installed, and two can share a PC.",
      "Draw a table on the board with two columns: the idea, and misses per fleet.",
      "Each step's button sets everything up, and keeps the arcade shut.",
    ],
    steps: [
      {
        button: "Send everyone to the editor",
        text:
          "Pupils press Watch. Read the example together: it lists the cells not yet fired on, and picks one at random. Then everyone presses Test, and gets about 55 misses.",
      },
      {
        button: "Freeze every screen",
        text:
          "Put that in the table. Ask what the example does that no person would do. Agree on a better rule in plain words: if there is an x, fire next to it.",
      },
      {
        button: "Back to the editor",
        text:
          "Pupils write that rule, with Watch to find mistakes and Test to measure. Hint: collect the open cells beside an x in a second list, and use it unless it is empty. Next ideas: follow a line of two hits; search on a chequerboard. Each result goes in the table.",
      },
      {
        button: "Start the bots' tournament",
        text:
          "A tournament of 8 minutes for bots, under the rules Sea battle. Pupils press Enter in the editor and keep the tab open. Show the projector page.",
      },
      {
        button: "End the tournament and freeze",
        text: "The pupil with the fewest misses explains their rule in words. Ask the questions.",
      },
    ],
    questions: [
      {
        ask: "Why does Test play 100 fleets, and always the same ones?",
        answer: "One match is mostly luck. The same fleets make the comparison fair.",
      },
      {
        ask: "What goes wrong when the x is on the edge of the board?",
        answer:
          "Row 10 does not exist, and in Python row −1 is the last row. Check that a neighbour is from 0 to 9.",
      },
      {
        ask: "Which ships is a chequerboard sure to find?",
        answer: "All of two cells or more, since they cover both colours. Not those of one cell.",
      },
      {
        ask: "Did the bot with the fewest misses win the tournament? Must it?",
        answer: "No. A few matches are too few to show a small difference.",
      },
    ],
    afterwards:
      "Programs are saved for the next lesson, and /bots shows each bot's record. To beat Hunter, count for each cell the ways in which the ships afloat could cover it.",
  },

  revision: {
    name: "Revision",
    title: "Revision: a right answer loads the guns",
    aim:
      "Pupils recall what they have learnt, in any subject, and try again at what they missed. You learn which questions to teach again.",
    setUp: [
      "Before the lesson, paste 20 to 40 questions under Questions in the console, and turn the set on. If none is on, the first button turns on your newest set, or else Times tables.",
      "Start the class, and open the projector page. Pupils sign in at {address}.",
      "Each step's button sets everything up, and keeps the arcade shut. Both tournaments enter everyone, under the rules Mini, with 60 s a shot.",
    ],
    steps: [
      {
        button: "Gather, with questions on",
        text:
          "Pupils sign in. Tell them the rule: a right answer loads two shells, and a shot uses one. They can answer while the opponent is aiming. Only the first try goes in the markbook.",
      },
      {
        button: "Start round 1",
        text:
          "A tournament of 15 minutes. Open Answers in the console, and go to the pupils with the fewest right.",
      },
      {
        button: "End the round and freeze",
        text:
          "In Answers, put the hardest question on the wall. It shows the wrong answers, with no names. Talk it over, and then show the answer. Do the same for two more.",
      },
      {
        button: "Start round 2",
        text:
          "A tournament of 12 minutes. Meanwhile, accept any typed answers that were right after all.",
      },
      {
        button: "End the round and freeze",
        text:
          "The wall shows the standings. Each pupil writes down one question that they missed, and why the right answer is right.",
      },
    ],
    questions: [
      {
        ask: "Why might someone give this wrong answer?",
        answer: "Let pupils find the idea behind it. Nobody has to say that it was theirs.",
      },
      {
        ask: "To which question would it be the right answer?",
        answer: "This shows which two things are being mixed up.",
      },
      {
        ask: "How will you remember it next week?",
        answer: "Ask for a reason, an example or a picture.",
      },
    ],
    afterwards:
      "The markbook has how many questions each pupil was asked, and got right at the first try. Use the same set in a few weeks, and compare.",
  },
} as const;

// The words by which a class list is understood, in English and Indonesian.

const HEADINGS = {
  name:
    /^((full|student|pupil|learner|child|display)s? ?){0,2}names?( of (student|pupil|learner|child)s?)?$|^(student|pupil|learner)s?$|^(nama( nama)?( ?lengkap)? ?)?(siswa( i|i)?|murid|peserta( didik)?|santri|anak)?$/,
  given: /^((student|legal) )?(first|given|fore) ?(names?)?$|^nama ?depan$/,
  middle: /^((student|legal) )?middle ?(names?)?$|^nama ?tengah$/,
  family: /^((student|legal) )?(last|family|sur) ?(names?)?$|^nama ?(belakang|keluarga)$/,
  login: /^(user ?name|login|nama pengguna)$/,
  schoolNumber:
    /^(nisn?|nis nisn|nipd|upn|adno|sis( user)? id|id ?(no|number|siswa)|(student|pupil|admission) ?(id|no|number)|(no|nomor) (induk( siswa)?|siswa))$/,
  id: /^(user )?id$/,
  number: /^(number|nomor)$/,
  roll: /^(no|nr|num|s no|absen|(no|nomor) (absen|urut|presensi)|roll( no| number)?)$/,
};

export type Heading = keyof typeof HEADINGS;

export function headingOf(cell: string): Heading | undefined {
  if (cell === "#") return "roll";
  const words = cell.slice(0, 40).normalize("NFKC").toLowerCase().replace(
    /(['’]s?|[^\p{L}\d])+/gu,
    " ",
  ).trim();
  if (words === "") return undefined;
  return (Object.keys(HEADINGS) as Heading[]).find((heading) => HEADINGS[heading].test(words));
}

export function headsNames(cell: string): boolean {
  return ["name", "given", "family", "login"].includes(headingOf(cell) ?? "");
}

/** The rows that markbooks put among the pupils, with or without a number. */
export const SUMMARY =
  /^(total|jumlah|rata.?rata|rerata|nilai|nip)\b|^((class|overall|group) )?(average|mean|median|highest|lowest|maximum|minimum|(max )?points( possible)?|out of|(due )?date|tanggal|tertinggi|terendah|kkm|student, test|test student)$/i;

/** Words of titles and signatures. Only those that are nobody's name: a pupil must not be dropped. */
const CAPTION_WORDS =
  /(^|\P{L})(daftar|kelas|jumlah|total|semester|ajaran|pelajaran|absensi|presensi|sekolah|mengetahui|guru (mapel|mata|bidang)|keterangan|dicetak|class|roster|register|attendance|school|teacher|report|exported|generated|printed|list of|(pupil|student|name) list)(\P{L}|$)/iu;
const CAPTION_SHAPES =
  /^#|:|^sep=|^(form|grade|year|term|room|page|halaman|sd|smp|sma|smk)n?( negeri)? \d|^\d+ ?\p{L}$|\d \p{L}+ 20\d\d$|^(boys|girls|laki.?laki|perempuan)$/iu;

/** Whether this is a title, a total, a rule or a remark, and not a name. */
export function isCaption(text: string): boolean {
  return !/\p{L}/u.test(text) ||
    [CAPTION_WORDS, CAPTION_SHAPES, SUMMARY].some((words) => words.test(text));
}

/** What follows a name after a comma, and is no given name. */
export const SUFFIX = /^([js]r\.?|i{2,3}|\p{L}\.\p{L}{2,}\.?)$/iu;

export const PUPIL_ROLE = /^(student|pupil|learner|sisw[ai]|murid|peserta didik)$/i;
export const STAFF_ROLE = /teacher|^(guru|instructor|manager|owner|ta|wali kelas)$/i;

const NOT_A_NAME =
  /@|^\P{L}*[a-z]\P{L}*$|^\d(?!\d*[.)]? ?\p{L}{2}[\p{L}\s\p{P}]*$)|^([ivx]+[ -][a-z\d]|(fe)?male|boy|girl|pria|wanita|yes|no|ya|tidak|true|false|present|absent|hadir|sakit|izin|alpa)$/iu;

/** For telling the column of names from those of marks, dates, forms, roles and sexes. */
export function looksLikeName(cell: string): boolean {
  return !isCaption(cell) && !NOT_A_NAME.test(cell) && !PUPIL_ROLE.test(cell);
}

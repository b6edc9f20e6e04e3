// The words by which a class list is understood, in English and Indonesian.

export type Heading = "name" | "given" | "middle" | "family" | "id" | "ordinal";

const HEADINGS: Record<Heading, RegExp> = {
  name:
    /^((full|student|pupil|learner|child)s? ?)?names?( of \w+)?$|^(student|pupil|learner)s?$|^(nama( nama)?( ?lengkap)? ?)?(siswa( i|i)?|murid|peserta( didik)?|santri|anak)?$/,
  given: /^(first|given|fore) ?(names?)?$|^nama ?depan$/,
  middle: /^middle ?(names?)?$|^nama ?tengah$/,
  family: /^(last|family|sur) ?(names?)?$|^nama ?(belakang|keluarga)$/,
  id:
    /^(nis|nisn|nipd|upn|((student|pupil) ?)?id( no| number)?|(student|pupil|admission) (no|number)|(no|nomor) (induk( siswa)?|siswa)|id siswa)$/,
  ordinal: /^(no|nr|num|number|nomor|absen|(no|nomor) (absen|urut|presensi)|roll( no| number)?)$/,
};

export function headingOf(cell: string): Heading | undefined {
  if (cell === "#") return "ordinal";
  const words = cell.toLowerCase().replace(/['’]s?|[^\p{L}\d]+/gu, " ").replace(/ +/g, " ").trim();
  if (words === "") return undefined;
  return (Object.keys(HEADINGS) as Heading[]).find((heading) => HEADINGS[heading].test(words));
}

export function headsNames(cell: string): boolean {
  const heading = headingOf(cell);
  return heading !== undefined && heading !== "id" && heading !== "ordinal";
}

/** Words of titles and totals. Only those that are nobody's name: a pupil must not be dropped. */
const CAPTION_WORDS =
  /(^|\P{L})(daftar|kelas|jumlah|total|semester|ajaran|pelajaran|absensi|presensi|sekolah|mengetahui|dicetak|class|roster|register|attendance|school|teacher|report|exported|generated|printed|list of|(pupil|student|name) list)(\P{L}|$)/iu;
const CAPTION_SHAPES =
  /^#|:|^sep=|^(form|grade|year|term|room|page|halaman|sd|smp|sma|smk)n?( negeri)? \d|^\d+ ?\p{L}$/iu;

/** Whether this is a title, a total, a rule or a remark, and not a name. */
export function isCaption(text: string): boolean {
  return !/\p{L}/u.test(text) || CAPTION_WORDS.test(text) || CAPTION_SHAPES.test(text);
}

const NOT_A_NAME =
  /@|^\P{L}*[a-z]\P{L}*$|^\d|^([ivx]+[ -][a-z\d]|(fe)?male|boy|girl|laki.?laki|perempuan|pria|wanita|yes|no|ya|tidak|true|false|present|absent|hadir|sakit|izin|alpa)$/iu;

/** For telling the column of names from those of marks, dates, forms and sexes. */
export function looksLikeName(cell: string): boolean {
  return !isCaption(cell) && !NOT_A_NAME.test(cell);
}

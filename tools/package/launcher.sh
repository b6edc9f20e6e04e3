#!/bin/sh
# Armada in one file: this script, then a gzipped tar of Deno and the program.
# The first start unpacks them into a folder private to the user; later starts reuse it.

# Takes the reason in English and in Indonesian.
fail() {
  case ${LC_ALL:-${LC_MESSAGES:-$LANG}} in id | id[_.]*) shift ;; esac
  echo "$1" >&2
  exit 1
}

# Code runs from this folder, so nobody else may own it or write to it.
claim() {
  (umask 077 && mkdir -p "$1") 2>/dev/null && [ ! -L "$1" ] && [ -O "$1" ] &&
    chmod 700 "$1" 2>/dev/null
}

# Files get their real names only once whole, and by a rename. So two starts at once need no
# lock, and an interrupted start leaves nothing that a later one would run.
unpack() {
  find "$cache" -maxdepth 1 -name 'unpacking.*' -mmin +60 -exec rm -rf {} + 2>/dev/null
  staging=
  trap 'rm -rf "$staging"' EXIT
  trap 'exit 1' HUP INT TERM
  staging=$(mktemp -d "$cache/unpacking.XXXXXX") && mkdir -p "$home" &&
    tail -n +@PAYLOAD_LINE@ <"$0" | (cd "$staging" && tar -xzof - 2>/dev/null) ||
    fail "Armada cannot unpack into $cache: the disk is full, or this file is damaged." \
      "Armada tidak bisa diekstrak ke $cache: disk penuh, atau berkas ini rusak."
  chmod 700 "$staging/deno" # A build made on Windows records no such permission.
  for file in @FILES@; do
    [ -s "$home/$file" ] || mv -f "$staging/$file" "$home/$file" ||
      fail "Armada cannot write to $home." "Armada tidak bisa menulis ke $home."
  done
  rm -rf "$staging"
  trap - EXIT HUP INT TERM
}

[ "$(uname -sm)" = "@MACHINE@" ] ||
  fail "This copy of Armada is for @MACHINE@, and this machine is $(uname -sm)." \
    "Salinan Armada ini untuk @MACHINE@, sedangkan komputer ini $(uname -sm)."

cache=${XDG_CACHE_HOME:-${HOME:+$HOME/.cache}}
cache=${cache:+$cache/armada}
claim "$cache" || {
  cache=${TMPDIR:-/tmp}/armada-$(id -u)
  claim "$cache"
} || fail "Armada has no private folder to unpack into; name one in XDG_CACHE_HOME." \
  "Armada tidak punya folder pribadi untuk mengekstrak; sebutkan satu di XDG_CACHE_HOME."

home=$cache/@BUILD@
for needed in @FILES@; do
  [ -s "$home/$needed" ] || unpack
done
[ -x "$home/deno" ] || fail "Programs may not run from $cache; name another place in XDG_CACHE_HOME." \
  "Program tidak boleh berjalan dari $cache; sebutkan tempat lain di XDG_CACHE_HOME."

# What other builds unpacked. One that is still running has opened all that it needs.
for other in "$cache"/????????????????; do
  case $other in
    "$home" | "$cache"/unpacking.*) ;;
    *) [ ! -d "$other" ] || rm -rf "$other" 2>/dev/null ;;
  esac
done

case $0 in
  /*) export ARMADA_FILE="$0" ;;
  *) export ARMADA_FILE="$PWD/$0" ;;
esac

# With exec, the keyboard and signals reach the server itself.
export DENO_DIR="$home/cache" DENO_NO_UPDATE_CHECK=1 DENO_NO_PACKAGE_JSON=1
exec "$home/deno" run @RUN_FLAGS@ "$home/armada.mjs" "$@"

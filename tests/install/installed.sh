#!/usr/bin/env bash
# Sourced by each test here: a scratch folder and home, and the checks of an installed prefix.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir home
export HOME=$work/home LC_ALL=C.UTF-8
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME DESTDIR MAKEFLAGS BUILD

fail() {
    echo "$*" >&2
    exit 1
}

# says PATTERN COMMAND...: the command succeeds, and a line of its output matches.
says() {
    local pattern=$1 output
    shift
    output=$("$@") || fail "$* failed: $output"
    grep -qE -- "$pattern" <<<"$output" || fail "$* did not say '$pattern', but: $output"
}

quietly() {
    "$@" >"$work/log" 2>&1 || fail "$* failed: $(tail -n 40 "$work/log")"
}

check_programs() {
    says '^SARGON plays e5' "$1/bin/zedcade" sargon --text <<<e4
    says '^You win' "$1/bin/zedcade" tictactoe --text --level 1 --first human <<<$'2\n6\n3\n9'

    coproc "$1/bin/sargon"
    local line engine=$COPROC_PID
    printf 'uci\nposition fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\ngo depth 2\n' >&"${COPROC[1]}"
    while read -rt 120 line <&"${COPROC[0]}" && [[ $line != bestmove* ]]; do :; done
    echo quit >&"${COPROC[1]}"
    wait "$engine"
    [[ $line == 'bestmove a1a8' ]] || fail "sargon answered '$line'"
}

check_manuals() {
    local program
    for program in zedcade sargon; do
        if ! man --warnings=w -M "$1/share/man" 6 "$program" >page 2>warnings || [[ -s warnings ]]; then
            fail "$program(6): $(<warnings)"
        fi
        says "^ +$program - " cat page
    done
}

# bash_completes PREFIX PROGRAM WORD
bash_completes() {
    # shellcheck disable=SC2016 # the inner shell expands these
    XDG_DATA_DIRS=$1/share bash -c '
        source /usr/share/bash-completion/bash_completion
        _completion_loader "$1"
        COMP_WORDS=("$@") COMP_CWORD=1 COMP_LINE=$* COMP_POINT=${#COMP_LINE}
        $(complete -p "$1" | sed "s/.*-F \([^ ]*\).*/\1/") "$1" "$2" "$1"
        printf "%s\n" "${COMPREPLY[@]}"' bash "$2" "$3"
}

check_completion() {
    local sample program typed whole
    for sample in 'zedcade inv invaders' 'sargon ana analyse'; do
        read -r program typed whole <<<"$sample"
        says "^$whole" bash_completes "$1" "$program" "$typed"
        PATH=$1/bin:$PATH says "^$whole" fish --no-config -c \
            "set fish_complete_path '$1/share/fish/vendor_completions.d'; complete -C '$program $typed'"
        says "^_$program\$" zsh -fc "autoload -Uz compinit
            fpath=('$1'/share/zsh/* \${(M)fpath:#*/Completion}); compinit -u -D
            autoload +X _$program && print \$_comps[$program]"
    done
}

check_desktop() {
    local complaints
    complaints=$(desktop-file-validate "$1/share/applications/zedcade.desktop" 2>&1) || fail "$complaints"
    [[ -z $complaints ]] || fail "$complaints"
    says '^<svg' cat "$1/share/icons/hicolor/scalable/apps/zedcade.svg"
}

check_library() {
    local flags
    read -ra flags < <(PKG_CONFIG_PATH=$1/lib/pkgconfig pkg-config --cflags --libs sargon)
    cc "$1/share/doc/zedcade/example/self_play.c" "${flags[@]}" -o example
    LD_LIBRARY_PATH=$1/lib says '^a1a8$' ./example '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1'
}

check_prefix() {
    check_programs "$1"
    check_manuals "$1"
    check_completion "$1"
    check_desktop "$1"
    check_library "$1"
    cmp "$root/docs/install.md" "$1/share/doc/zedcade/docs/install.md"
}

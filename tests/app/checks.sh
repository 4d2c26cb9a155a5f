# shellcheck shell=bash
# What the tests of the programs share. Each is run as `bash SCRIPT BUILD_FOLDER`, in a scratch folder.
set -u
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
export root PATH=$build:$PATH LC_ALL=C.UTF-8
cd "$scratch" || exit 1
exec </dev/null

# Checks often end a pipeline, in a subshell, so the tally is kept in files.
: >"$scratch/.passed"
: >"$scratch/.failed"
finish() {
    local ending=$? passed failed
    passed=$(wc -l <"$scratch/.passed") failed=$(wc -l <"$scratch/.failed")
    rm -rf "$scratch"
    echo "$passed passed, $failed failed"
    ((ending == 0 && passed > 0 && failed == 0)) || exit 1
}
trap finish EXIT

# same LABEL GOT WANTED
same() {
    if [[ $2 == "$3" ]]; then
        echo >>"$scratch/.passed"
    else
        echo >>"$scratch/.failed"
        printf 'FAILED: %s\n  got:    %.1500s\n  wanted: %.1500s\n' "$1" "$2" "$3"
    fi
}

# run COMMAND...: sets status, out (its lines joined by spaces) and err.
run() {
    "$@" >"$scratch/.out" 2>"$scratch/.err"
    status=$?
    out=$(paste -sd' ' "$scratch/.out")
    err=$(<"$scratch/.err")
}

# prints OUTPUT COMMAND...
prints() {
    run "${@:2}"
    same "${*:2}: $err" "$status: $out" "0: $1"
}

succeeds() {
    run "$@"
    same "$*: $out $err" "$status" 0
}

# says_no OUTPUT COMMAND...
says_no() {
    run "${@:2}"
    same "${*:2}: $err" "$status: $out" "1: $1"
}

# stops_after OUTPUT WORDS COMMAND...: status 2, and one line of error that has the words.
stops_after() {
    run "${@:3}"
    [[ $err == *"$2"* && $err != *$'\n'* ]] && err=$2
    same "${*:3}" "$status: $out: $err" "2: $1: $2"
}

refuses() {
    stops_after '' "$@"
}

# on_terminal 'COMMAND': runs it with a terminal for all three streams.
on_terminal() {
    SHELL=/bin/bash script --quiet --return --command "$1" /dev/null | tr -d '\r'
}

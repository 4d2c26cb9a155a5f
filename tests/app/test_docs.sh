# shellcheck shell=bash
# Runs every "console" block of the docs, and compares what it prints. A command starts with "$ " and
# goes on over lines that start with "> ". The blocks of one page share a folder.
# shellcheck source=tests/app/checks.sh
. "$(dirname "$0")/checks.sh"

export PATH=$build/examples:$PATH

check_command() {
    [[ -n $command ]] || return 0
    same "$page: $command" "$(bash -c "$command" 2>&1 </dev/null)" "$(printf %s "$expected")"
    command='' expected=''
}

for page in "$root"/README.md "$root"/docs/*.md; do
    cd "$(mktemp -d "$scratch/page.XXXX")" || exit 1
    mkdir -p docs/images
    ln -s "$root/examples" examples
    in_block=false command='' expected=''
    while IFS= read -r line; do
        if [[ $line == '```'* ]]; then
            check_command
            if [[ $line == '```console' ]]; then in_block=true; else in_block=false; fi
        elif ! $in_block; then
            continue
        elif [[ $line == '$ '* ]]; then
            check_command
            command=${line:2}
        elif [[ $line == '> '* && -z $expected ]]; then
            command+=$'\n'${line:2}
        else
            expected+=$line$'\n'
        fi
    done <"$page"

    while read -r target; do
        succeeds test -e "$(dirname "$page")/$target"
    done < <(grep -oE '\]\([^)#:]+[)#]' "$page" | sed 's/^..//; s/.$//')
done

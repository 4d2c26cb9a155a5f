# shellcheck shell=bash
# Sets of puzzles that avoid one another.
# shellcheck source=tests/app/checks.sh
. "$(dirname "$0")/checks.sh"

# The different puzzles and answers of some lines.
equations() {
    cut -f1,2 "$@" | tr '\t ' '\n' | sort -u
}

given matchstick generate --count 30 --seed 1 >old.tsv
given matchstick generate --count 30 --seed 1 --format json >old.jsonl
given matchstick generate --all --avoid old.tsv >new.tsv
same 'nothing comes again' "$(comm -12 <(equations old.tsv) <(equations new.tsv) | wc -l) of $(($(wc -l <new.tsv) > 100))" '0 of 1'
agree 'matchstick generate --all --avoid old.jsonl' 'cat new.tsv'
agree 'sed "s/$/\ttest\r/" old.tsv | matchstick generate --all --avoid -' 'cat new.tsv'
agree 'matchstick generate --all --avoid <(head -n 9 old.tsv) --avoid <(tail -n +10 old.jsonl)' 'cat new.tsv'
agree '(echo id,answer,puzzle; echo "1,8 - 4 = 4,6+4=4") | matchstick generate --all --avoid -' \
    'matchstick generate --all | grep -vP "[\t ]8-4=4( |$)"'
agree 'echo "{\"equation\":\"6+4=4\",\"id\":\"x\"}" | matchstick generate --all --avoid -' \
    'matchstick generate --all | grep -v ^6+4=4'
agree 'matchstick generate --count 30 --seed 1 --avoid /dev/null' 'cat old.tsv'
agree 'sed "s/$/\tmove 1/" old.tsv | matchstick generate --all --avoid -' 'cat new.tsv'
agree 'printf "6+4=4,move 1\n508\t999\tlargest move 2\n" | matchstick generate --all --avoid -' \
    'echo 6+4=4 | matchstick generate --all --avoid -'
agree 'echo 6+4=4, 9+3=5, 5+7=2 | matchstick generate --all --avoid -' \
    'printf "%s\n" 6+4=4 9+3=5 5+7=2 | matchstick generate --all --avoid -'
refuses 'No such file' matchstick generate --avoid missing.tsv
printf '6+4=4\t8-4=4\n6+4=4\tno idea\n' >bad.tsv
refuses 'line 2' matchstick generate --avoid bad.tsv
says_no '' matchstick generate --avoid <(matchstick generate --all) --seed 1

same '126 answers' "$(matchstick generate --all --unique --distinct | wc -l)" 126
same 'equal signs' "$(matchstick generate --signs '+-*/' --unique --count 100 --balance signs --seed 2 |
    cut -f2 | tr -d '0-9=' | sort | uniq -c | tr -d ' \n')" '25*25+25-25/'
refuses 'level|signs' matchstick generate --balance digits
refuses '--balance' matchstick generate --all --balance level

given matchstick generate --digits 1..2 --split test=300,validation=200,train=900 --seed 1 >parts.tsv
same 'sizes' "$(cut -f3 parts.tsv | uniq -c | tr -d ' \n')" 300test200validation900train
same 'no leak' "$(for part in test validation train; do grep "$part$" parts.tsv | equations; done |
    sort | uniq -c | awk '{ print $1 }' | sort -u)" 1
agree 'head -n 300 parts.tsv | cut -f1,2' 'matchstick generate --digits 1..2 --count 300 --seed 1'
agree 'matchstick generate --digits 1..2 --split test=300,validation=200,train=900 --seed 1 --format json | jq -r "[.puzzle, .split] | @tsv"' \
    'cut -f1,3 parts.tsv'
agree 'matchstick solve - --move 1 <parts.tsv' 'cut -f1,2 parts.tsv'
says_no '' matchstick generate --split test=200,train=400 --seed 1
refuses 'test=2000' matchstick generate --split test
refuses 'test=2000' matchstick generate --split test=2,000
refuses 'at least 1' matchstick generate --split test=0
refuses '--count' matchstick generate --split test=1 --count 1
refuses '16' matchstick generate --split "$(seq -f 'p%g=1' -s, 17)"

agree 'matchstick generate --all --shard 1/2; matchstick generate --all --shard 2/2' 'matchstick generate --all'
refuses '--all' matchstick generate --shard 1/2
refuses 'the part' matchstick generate --all --shard 3/2

# shellcheck shell=bash
# shellcheck disable=SC2016 # agree expands its arguments
# solve, grade and generate.
# shellcheck source=tests/app/checks.sh
. "$(dirname "$0")/checks.sh"

answers() {
    for k in 1 2 3; do matchstick solve "$1" --move $k | wc -l; done
}
prints '1 3 8' answers 41+29=78
prints '2 83 1018' answers 1+2+3+4+5=6+7+8+9
prints '9-0=9' matchstick solve 3-0=5 --add 2
prints '3+5=8 5+3=8 8-6=2 9-9=0' matchstick solve 9+9=2
same 'the moves are named' "$err" 'matchstick: solved in 2 moves (signs: + - =; tricks: none); more with --allow negative or --upside-down'
says_no '' matchstick solve 1+2=7 --move 1
same 'a hint' "${err##* --}" 'allow negative'
prints '{"puzzle":"6+4=4","answers":[{"text":"0+4=4","taken":["0g"],"laid":["0b"],"cells":[0,1,2,3,4],"matches":1,"level":1},{"text":"8-4=4","taken":["1h"],"laid":["0b"],"cells":[0,1,2,3,4],"matches":1,"level":3}],"level":1,"task":"move 1"}' \
    matchstick solve 6+4=4 --format json
prints '{"puzzle":"1+2=7","answers":[{"text":"-1+2=1","taken":["4a"],"laid":["5g"],"cells":[5,0,1,2,3,4],"matches":1,"level":3}],"level":3,"task":"move 1 allow negative"}' \
    matchstick solve 1+2=7 --move 1 --allow negative --format json
same 'moves show without colour' "$(matchstick solve 6+4=4 --move 1 --draw | grep -oE '║|┄|┆' | sort -u | wc -l)" 3
same 'a new cell is labelled as in JSON' \
    "$(matchstick solve 1+2=7 --move 1 --allow negative --draw --labels | grep -oE '[0-9]g' | paste -sd' ')" \
    '0g 1g 2g 3g 4g 5g 0g 1g 2g 3g 4g'
refuses 'glyph of 5' matchstick solve 5=7 --glyph 5=abcf --allow hooked-seven
printf '６＋４＝４\r\n1=444\r\n' | prints $'6+4=4\t0+4=4 8-4=4 1=444\t' matchstick solve - --move 1
printf '6+4=4\n6+=4\n' | stops_after $'6+4=4\t0+4=4 8-4=4' 'line 2' matchstick solve -
refuses 'do not go together' matchstick solve 1=1 --move 1 --add 1
refuses 'from 1 to 10' matchstick solve 1=1 --move 0
refuses 'negative|' matchstick solve 1=1 --allow tailless,magic
refuses 'one too many' matchstick solve 6 + 4 = 4

prints correct matchstick grade 6+4=4 '8 − 4 = 4'
says_no false matchstick grade 6+4=4 8+4=4
says_no unreachable matchstick grade 6+4=4 1+1=2
says_no unreadable matchstick grade 6+4=4 'I think 8-4=4'

for rules in '--move 1' '--move 1..2 --allow all' '--add 2 --signs +*' '--remove 1 --allow eleven --glyph 7=abcf'; do
    read -ra options <<<"$rules"
    for choice in --all --count=40; do
        given matchstick generate $choice --seed 3 "${options[@]}" >puzzles
        for format in text json; do
            agree "cut -f1 puzzles | matchstick solve - ${options[*]@Q} --format $format" \
                "matchstick generate $choice --seed 3 ${options[*]@Q} --format $format"
        done
    done
done
prints '' timeout 60 matchstick generate --all --digits 6 --max 100000
same 'a bound just past a power of ten' "$(timeout 60 matchstick generate --all --digits 4 --max 1010 --terms 3 | wc -l)" 5431
# A loose --max changes nothing.
agree 'matchstick generate --all --signs "*/" --max 1000' 'matchstick generate --all --signs "*/"'
same '--matches' "$(matchstick generate --digits 1..3 --matches 40 --seed 1 | cut -f1 | matchstick check - | sort -u)" 'false, 40 matches'
run matchstick generate --move 2 --airtight --count 30 --seed 1
same 'too few' "$status $(wc -w <<<"$out") ${err%%;*}" '1 52 matchstick: only 26 such puzzles were found, not 30'
agree 'matchstick generate 2>note' 'matchstick generate --seed "$(grep -oE "[0-9]+$" note)"'
same 'a new seed is named first' "$(matchstick generate --count 500 2>&1 | head -n 1 | tr -d 0-9)" 'matchstick: to repeat this, add --seed '

# Where puzzles are too sparse to come upon, they are made backwards. Seed 1 just comes upon them.
sparse() {
    matchstick generate --digits 1..5 --signs '*' --count 3 "$@"
}
prints '10603*3=96427 34*1144=98895 853*83=54697' cut -f1 <(sparse --seed 1)
prints '12*1988=22996 11893*9=93837 1211*6=10899' cut -f1 <(sparse --seed 2 --threads 1)
agree 'sparse --seed 3 --threads 3' "sparse --seed 3 --threads 1 | cut -f1 | matchstick solve - --move 1 --signs '*'"

levels() {
    for level in 1 2 3; do matchstick generate --all --level $level | wc -l; done
}
prints '282 200 169' levels
agree 'matchstick generate --all --level 4' 'matchstick generate --all --move 2'
agree 'matchstick generate --all --level 1..3' 'matchstick generate --all'
prints '[3,4]' jq -sc 'map(.level) | unique' <(matchstick generate --level 3..4 --count 99 --seed 1 --format json)
prints '[5,3]' jq -c '[.level, .answers[0].matches]' <(matchstick generate --level 5 --count 1 --seed 1 --format json)
prints null jq .level <(matchstick solve 1=444 --format json 2>/dev/null)
refuses 'do not go together' matchstick generate --move 2 --level 1..3

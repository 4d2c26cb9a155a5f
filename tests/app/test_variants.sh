# shellcheck shell=bash
# Roman numerals, raw cells, numbers and twists, through every command that takes them.
# shellcheck source=tests/app/checks.sh
. "$(dirname "$0")/checks.sh"

prints 'IX+I=X X+I=XI' matchstick solve 'Ⅺ + ⅰ = x' --move 1
prints 'V+I=VI X+I=XI' matchstick solve X+I=VI --move 1 --allow slide
agree 'matchstick solve X+I=VI --move 1..2 --allow all' 'matchstick solve X+I=VI --move 1..2 --allow negative,slide'
says_no 'true, 9 matches false, 9 matches true, 12 matches' matchstick check XI-I=X IIII=IV II×III=VI
prints '5 9 4 4 4' matchstick cost XIV CCC '[abcf]' 1+ +=
prints 'true, 10 matches' matchstick check --base 16 C=C
refuses 'no value' matchstick check '[abc]=7'
refuses 'in digits' matchstick rank X-I=IX
refuses 'every number in Roman' matchstick solve XI+1=X
refuses "'V'" matchstick solve V+1=6
refuses "'z'" matchstick solve '[abz]=1'
refuses 'never closed' matchstick solve '1=[ab'
refuses 'only the signs' matchstick solve 'II*II=V'

for rules in --upside-down --recast --allow=tailless '--signs=*' '--largest --move=1'; do
    read -ra options <<<"$rules"
    refuses 'Roman numerals' matchstick solve XI+I=X "${options[@]}"
done
for rules in --allow=slide '--fixed-signs --recast' '--largest --smallest' '--largest --move=1 --chains'; do
    read -ra options <<<"$rules"
    refuses 'drop ' matchstick solve 1=1 "${options[@]}"
done
refuses 'needs an action' matchstick solve 508 --largest
refuses 2000 matchstick solve 508 --largest --move 2001
refuses 2000 matchstick solve "$(printf '8%.0s' {1..2001})" --largest --move 1
refuses hopeless matchstick solve CCCLXXXVIII+CCCLXXXVIII=CCCLXXXVIII --move 10

# hint ARGUMENT...: the end of solve's note.
hint() {
    matchstick solve "$@" 2>&1 >/dev/null | sed 's/.*); //'
}
prints 'for one number, ask for --largest or --smallest' hint 508
prints 'there is one with --recast' hint 5+5+5=550 --add 1
prints 'more with --allow tailless or --recast' hint 6+4=4

ones=$(printf '1%.0s' {1..2000})
prints "$(printf '9%.0s' {1..500})${ones:500}" matchstick solve "$ones" --add 2000 --largest
same 'its moves' "$(matchstick solve "$ones" --add 2000 --largest --format json | jq '.answers[0].laid | length')" 2000

# Such rows are neither titles nor one field.
printf 'XI+I=X\tX+I=XI\nⅪ+Ⅰ=Ⅹ\tIX+I=X\n' | prints 'correct correct' matchstick grade -
printf 'Ⅺ+Ⅰ=Ⅹ,IX+I=X\n' | prints correct matchstick grade -
printf '[abcg]-0=7;7-0=7\n' | prints correct matchstick grade - --remove 1
printf 'XI+I=X\nVI-IV=IX\npuzzle\nI=II\n' | stops_after $'XI+I=X\tXI-I=X VI-IV=IX\t' 'below rows' matchstick solve - --remove 1
printf '6+4=4\tSo: 5+4=9\n' | prints '{"verdict":"unreachable","reason":"needs --allow tailless","answer":"5+4=9"}' \
    matchstick grade - --extract --format json
run matchstick grade 6+4=4 8-4=4 --move 2
same 'the reason is told' "$status $out $err" '1 unreachable matchstick: 8-4=4 works in one move'

given matchstick generate --roman --max 399 --terms 3 --count 50 --seed 1 --format json >roman
agree 'cat roman' 'matchstick solve - --move 1 --format json <roman'
agree "jq -c '{puzzle} + (.answers[] | {answer: {taken, laid, cells}})' roman | matchstick grade - | uniq" 'echo correct'
same 'numerals up to XX' "$(matchstick generate --roman --all | grep -oE '[IVXLC]+' | sort -u | wc -l)" 20
same '--matches' "$(matchstick generate --roman --matches 15 --seed 1 | cut -f1 | matchstick cost - | sort -u)" 15
same '--fixed-signs' "$(matchstick generate --all --fixed-signs | tr -d 0-9 | tr -s '\t ' '\n' | sort -u | paste -sd' ')" '+= -='
refuses 'do not go together' matchstick generate --roman --digits 2
refuses 399 matchstick generate --roman --max 400

agree 'matchstick draw 9=62 --upside-down' 'matchstick draw 29=6'
agree "matchstick draw '[abc]=[abcdefg]'" 'matchstick draw 7=8'
same 'Roman strokes have the full height' "$(matchstick draw XI-I=VII | grep -o ┃ | wc -l)" 20

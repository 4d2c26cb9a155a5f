# shellcheck shell=bash
# smallest, largest and cost, and the rules --only and --cost.
# shellcheck source=tests/app/checks.sh
. "$(dirname "$0")/checks.sh"

prints 7111111112-7111111111=1 matchstick largest 50
agree 'matchstick smallest 41 --pattern A+B=C+7' 'matchstick list 41 --pattern A+B=C+7 --sort | sed -n 1p'
agree 'matchstick largest 60 --only 1290 --cost 9=11' 'matchstick list 60 --only 1290 --cost 9=11 --sort | tail -n 1'
prints 'true, 10000 matches' matchstick check - < <(matchstick smallest 10000)
prints 10000000 matchstick cost - < <(matchstick smallest 1e7 --pattern A)
same 'the longest answer' "$(matchstick largest 1e7 --pattern A | tr -s 1)" 1

says_no '' matchstick smallest 13
says_no '' matchstick smallest 13 --format json
prints 'none 4-2=2' matchstick smallest 13 17
prints '17 4-2=2 13 none' matchstick smallest 17 13..13
prints 'n,equation 12,2-1=1 13,none' matchstick smallest 12..13 --format csv
prints '{"n":"1","equation":null,"matches":null} {"n":"2","equation":"1","matches":2}' \
    matchstick largest 1 2 --pattern A --format json
echo 13 | prints none matchstick smallest -
printf 'm,n\n3,6\n,6\n' | prints '111 77' matchstick largest - --pattern A --multiple-of 7
printf '6 3\n6\n' | stops_after 111 'give --multiple-of' matchstick largest - --pattern A
echo 17 3 | refuses 'line 1' matchstick smallest -

refuses "--multiple-of '3': only a plain number" matchstick smallest 17 --multiple-of 3
refuses 'from 1 to' matchstick smallest 17 --pattern A --multiple-of 0
refuses '10,000' matchstick smallest 1..1e30 --format csv
refuses '10^9' matchstick largest 1..101 --pattern A --multiple-of 1e7
refuses backwards matchstick largest 9..5
stops_after 4-2=2 'give - alone' matchstick smallest 17 -

prints '4 16' matchstick cost 7 1x1=7+1 --glyph 7=abcf
prints '357 13 F 4 10 8' matchstick cost 357 f..10 --base 16
prints 64 matchstick cost 1..3 10..15 357 --total
prints '{"total":"85"}' matchstick cost - --total --format json < <(matchstick list 17)
printf 'id,n\n1,97\n' | prints 56 matchstick cost - --cost 7=50
refuses 'digits of base 2' matchstick cost 1..2 --base 2
for label in Total 'SUMME:' Итого 合计; do
    refuses "line 4: the row marked '$label'" matchstick cost - --total <<<"item,n
a,10
b,11
$label,21"
done
prints 20 matchstick cost - --total <<<$'item,n\ntotal eclipse,10\nb,11\nc,10'
prints '8 7' matchstick cost - <<<$'item,n\na,10\nTotal,21'
refuses '10^1000' matchstick cost 1..1e1000+1 --total
refuses backwards matchstick cost 5..4

rules=(--only 01289 --cost '8=31' --cost '1=1')
agree "matchstick list 60 ${rules[*]} | matchstick rank - ${rules[*]}" "seq 0 \$((\$(matchstick count 60 ${rules[*]}) - 1))"
succeeds matchstick selftest 400 "${rules[@]}"
says_no '' matchstick rank 9-7=2 --only 29
prints '(x^2)/(1 - x^2)' matchstick formula --pattern A --only 1 --format gp
prints 0 matchstick count 1e18 --mod 7 --only 1
same 'slow growth' "$(matchstick formula --pattern A --only 1 --at-most --format oeis | grep ^%C)" \
    '%C A000000 Terms grow no faster than a power of n.'
refuses "--cost '7=51': it must be from 1 to 50" matchstick count 20 --cost 7=51
refuses 'not a digit in base 8' matchstick count 20 --only 18 --base 8
refuses 'could have order' matchstick formula --pattern A+B=C+D+E+F --cost 0=50 --cost 9=50

# shellcheck shell=bash
# Racing two commands, and printing a row.

# row LABEL SCALE SECONDS MB [BASELINE_SECONDS BASELINE_MB]
# SCALE is how many times more work matchstick was given than the baseline.
row() {
    awk -v label="$1" -v scale="$2" -v ours="$3" -v memory="$4" -v theirs="${5-}" -v their_memory="${6-}" '
        function time(s) { return s < 0.9995 ? sprintf("%.3g ms", 1000 * s) : sprintf("%.3g s", s) }
        BEGIN {
            if (theirs == "") { printf "| %s | %s | | | %.0f |\n", label, time(ours), memory; exit }
            ratio = scale * theirs / ours
            printf "| %s | %s | %s | " (ratio < 100 ? "%.3g" : "%.0f") "× | %.0f against %.0f |\n",
                label, time(ours), time(theirs), ratio, memory, their_memory
        }'
}

# timed LABEL SCALE RUNS -- INPUT COMMAND... [-- INPUT BASELINE...]
timed() {
    local figures
    figures=$(race "${@:3}")
    # shellcheck disable=SC2086 # the figures are to be split
    row "$1" "$2" $figures
}

# versus LABEL RUNS INPUT 'COMMAND' 'BASELINE': first checks that the two print the same.
versus() {
    local ours theirs
    read -ra ours <<<"$4"
    read -ra theirs <<<"$5"
    if ! cmp -s <("${ours[@]}" <"$3") <("${theirs[@]}" <"$3"); then
        echo "bench/run: '$4' and '$5' disagree" >&2
        exit 1
    fi
    timed "$1" 1 "$2" -- "$3" "${ours[@]}" -- "$3" "${theirs[@]}"
}

kernels() {
    local kernel
    for kernel in avx512 avx2 portable; do
        if MATCHSTICK_KERNEL=$kernel matchstick --version &>/dev/null; then echo "$kernel"; fi
    done
}

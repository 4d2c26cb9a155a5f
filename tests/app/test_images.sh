# shellcheck shell=bash
# How pictures look, and folders of them.
# shellcheck source=tests/app/checks.sh
. "$(dirname "$0")/checks.sh"

png_size() {
    od -An -tu4 --endian=big -j16 -N8 "$1" | xargs
}

# The red, green, blue and any alpha of a PNG's first pixel, which no filter changes.
first_pixel() {
    python3 - "$1" <<'END'
import struct, sys, zlib
data, at, packed = open(sys.argv[1], "rb").read(), 8, b""
while at < len(data):
    length, name = struct.unpack_from(">I4s", data, at)
    chunk = data[at + 4 : at + 8 + length]
    assert struct.unpack_from(">I", data, at + 8 + length) == (zlib.crc32(chunk),)
    packed += chunk[4:] if name == b"IDAT" else b""
    at += 12 + length
print(*zlib.decompress(packed)[1 : 5 if data[25] == 6 else 4])
END
}

# The different forms that records have: their keys, and the types of their values.
forms() {
    jq -c 'def form: if type == "object" then map_values(form)
        elif type == "array" then map(form) | unique else type end; form' "$@" | sort -u | wc -l
}

for style in paper plain; do
    given matchstick draw 9-5=4 --style $style --size 448x301 -o $style.png
    prints '448 301' png_size $style.png
    prints '255 255 255' first_pixel $style.png
done
given matchstick draw 9-5=4 --transparent -o clear.png
prints '0 0 0 0' first_pixel clear.png
given matchstick draw 9-5=4 --style plain --transparent -o clear.svg
same 'nothing but black' "$(grep -o 'fill="#[^"]*"' clear.svg | sort -u)" 'fill="#000000"'

# Matches that were painted for earlier pictures change nothing in a later one.
given matchstick draw 1=1 88-8 7+7=2 --width 500 --images warm --threads 1
given matchstick draw 7+7=2 --width 500 -o cold.png
same_files cold.png warm/000003.png

caption="火柴 <b>&'\"%s"
given matchstick draw 9-5=4 --caption "$caption" -o caption.pdf
given matchstick solve 6+4=4 --move 1 --caption "$caption" -o caption.svg >/dev/null
same 'a caption in PDF' "$(pdftotext caption.pdf - | head -n 1)" "$caption"
prints "$caption" python3 -c 'import xml.etree.ElementTree as x; print(x.parse("caption.svg").findtext("{*}text"))'

refuses '448x448' matchstick draw 1=1 -o new.png --size 448
refuses 'from 16' matchstick draw 1=1 -o new.png --size 448x0
refuses '--width' matchstick draw 1=1 -o new.png --size 448x448 --width 448
refuses 'wood|paper|plain|random' matchstick draw 1=1 -o new.png --style oak
refuses '--style random' matchstick draw 1=1 -o new.png --seed 1
refuses 'picture files' matchstick draw 1=1 --transparent
refuses 'picture files' matchstick generate --style paper
refuses 'UTF-8' matchstick generate --images new --caption $'\xff'
says_no '' matchstick generate --images new --split test=200,train=400 --seed 1
says_no '' matchstick solve 1=444 --move 1 --images new
same 'refusals leave nothing' "$(find . -name 'new*' -o -name clear.png)" ./clear.png

matchstick draw 1=1 1=1 --style random --images varied 2>seed.txt
given matchstick draw 1=1 --style random -o again.png --seed "$(grep -o '[0-9]*$' seed.txt)"
same_files again.png varied/000001.png
same 'each picture has its own look' "$(cksum varied/*.png | cut -d' ' -f1 | sort -u | wc -l)" 2
given matchstick draw '9 − 5 = 4' --images drawn
prints '{"file_name":"000001.png","equation":"9-5=4","matches":18}' cat drawn/metadata.jsonl

prints '0+4=4 8-4=4' matchstick solve 6+4=4 --move 1 --images one
prints '000001.png 000001_1.png 000001_2.png metadata.jsonl' ls one
prints 'puzzle:0+4=4,8-4=4 answer:0+4=4 answer:8-4=4' \
    jq -r '.shows + ":" + (.answers | map(.text) | join(","))' one/metadata.jsonl
printf '%s\n' 6+4=4 1=444 9+9=2 >rows.txt
agree 'matchstick solve - --images rows --threads 3 <rows.txt' 'matchstick solve - <rows.txt'
agree '{ jq -r .file_name rows/metadata.jsonl && echo metadata.jsonl; }' 'ls rows'
same_files one/000001_2.png rows/000001_2.png
refuses '1000 answers' bash -c 'matchstick solve 888+888=88-8 --move 4 --allow all --images many >/dev/null'

parts=(--digits 1..2 --split 'test=20,validation=10,train=300' --seed 3)
agree "matchstick generate ${parts[*]} --images set --size 64x32 --style random" "matchstick generate ${parts[*]}"
prints 'test train validation' ls set
agree 'cat set/{test,validation,train}/metadata.jsonl | jq -c "del(.file_name)"' "matchstick generate ${parts[*]} --format json"
for part in test validation train; do
    agree "{ jq -r .file_name set/$part/metadata.jsonl && echo metadata.jsonl; }" "ls set/$part"
done
given matchstick draw "$(tail -n 1 set/train/metadata.jsonl | jq -r .puzzle)" --size 64x32 --style random --seed 3 -o last.png
same_files last.png set/train/000300.png
prints 1 forms set/*/metadata.jsonl
given matchstick generate --seed 1 --count 40 --images usual --width 16 >/dev/null
given matchstick generate --seed 1 --count 40 --images tricky --width 16 --allow all --move 2 >/dev/null
prints 1 forms {usual,tricky}/metadata.jsonl

# Each width leaves another remainder after the pixels that are converted four at a time.
for width in 101 102 103 104; do
    given matchstick draw 6+4=4 --width $width -o fastest.png
    MATCHSTICK_KERNEL=portable given matchstick draw 6+4=4 --width $width -o portable.png
    agree 'od fastest.png' 'od portable.png'
done

# shellcheck shell=bash
# Pipes that a parent has left non-blocking, as Node.js and Python's asyncio may.
# shellcheck source=tests/app/checks.sh
. "$(dirname "$0")/checks.sh"

# slowly COMMAND...: it finds its input empty at first, and then its output and its errors' pipe full.
slowly() {
    python3 -c '
import contextlib, os, subprocess, sys, threading, time
(its_input, questions), (answers, its_output) = os.pipe(), os.pipe()
os.set_blocking(its_input, False)
os.set_blocking(its_output, False)
filled = os.write(its_output, bytes(1 << 20))
program = subprocess.Popen(sys.argv[1:], stdin=its_input, stdout=its_output, stderr=its_output)
os.close(its_input)
os.close(its_output)
def ask():
    with contextlib.suppress(BrokenPipeError), open(questions, "wb") as pipe:
        pipe.write(sys.stdin.buffer.read())
time.sleep(0.1)
threading.Thread(target=ask).start()
time.sleep(0.1)
sys.stdout.buffer.write(open(answers, "rb").read()[filled:])
sys.exit(program.wait())' "$@"
}

seq 30000 | sed 's/$/ 1000003/' >queries
{ echo 30000 && cat queries; } >cases
agree 'slowly matchstick list 36' 'matchstick list 36'
agree 'slowly matchstick count - <queries' 'matchstick count - <queries'
agree 'slowly matchstick-contest <cases' 'matchstick-contest <cases'
run slowly matchstick count 2.5
same 'an error is not lost' "$status ${out##*; }" '2 give a whole number'

"""One dict of rules serves every function of puzzles, and a type checker can hold it to them."""

import matchstick as ms

rules: ms.Rules = {"add": 1, "allow": ["eleven"]}

for puzzle in ms.generate(count=3, seed=7, **rules):
    (answer, *_) = ms.solve(puzzle.text, **rules)
    print(puzzle.task, puzzle, answer, ms.grade(puzzle.text, answer, **rules).verdict, sep="\t")

print(ms.hint("1+1=9", **rules))
print(len(ms.worksheet(count=4, seed=7, **rules).puzzles), "puzzles on the sheet")

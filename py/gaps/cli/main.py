"""The `gaps` command. Each command imports its own parts, so none pays for another's."""

import argparse
import codecs
import sys
from io import TextIOWrapper
from pathlib import Path

from gaps.engine.errors import InputError
from gaps.engine.notation import SUIT_LETTERS, SUIT_SYMBOLS
from gaps.engine.rules import MOST_SPARES, HouseRules
from gaps.engine.variants import DEFAULT_VARIANT, VARIANTS

BAD_INPUT = 2


def parser() -> argparse.ArgumentParser:
    games = f"one of: {', '.join(VARIANTS)}"
    top = argparse.ArgumentParser(prog="gaps", description="Addiction Solitaire and its relatives.")
    commands = top.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="build the site if need be, and serve it here")
    serve.add_argument("--port", type=int, metavar="N", help="default: 8000; 0 takes any free one")

    build = commands.add_parser("build", help="write the whole static site")
    build.add_argument("--out", type=Path, required=True, metavar="DIR")
    build.add_argument("--url", default="", help="where it will live, for link-preview pictures")

    deal = commands.add_parser("deal", help="print a deal or a puzzle, and its winning line")
    deal.add_argument("variant", metavar="VARIANT", help=games)
    deal.add_argument("number", metavar="DEAL", help="as in 123, g12 or p12")

    solve = commands.add_parser("solve", help="play one pass from any board")
    solve.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: stdin")
    solve.add_argument("--variant", default=DEFAULT_VARIANT.id, metavar="V", help=games)
    solve.add_argument("--reshuffles-left", metavar="N", help="spares aside; default: all")

    hint = commands.add_parser("hint", help="print the plan that Hint would give, goal by goal")
    review = commands.add_parser("review", help="print what Review shows for a game")
    for command in (hint, review):
        command.add_argument("variant", metavar="VARIANT", help=games)
        command.add_argument("number", metavar="DEAL", help="as in 123, g12 or p12")
        command.add_argument(
            "--played", default="", required=command is review, help='as in "7H 2S@3 * 9C"'
        )

    for command in (solve, hint, review):
        command.add_argument(
            "--spare",
            type=int,
            choices=range(MOST_SPARES + 1),
            default=0,
            metavar="N",
            help=f"spare reshuffles, up to {MOST_SPARES}",
        )
        command.add_argument("--movable-twos", action="store_true", help="2s may change rows")

    for command in (deal, solve, hint, review):
        command.add_argument("--json", action="store_true", help="print JSON")
    return top


def run(args: argparse.Namespace) -> None:
    if args.command == "serve":
        from gaps.cli.commands.serve import serve

        serve(args.port)
    elif args.command == "build":
        from gaps.cli.site.build import build

        build(args.out, args.url)
        print(f"The site is in {args.out}")
    elif args.command == "deal":
        from gaps.cli.commands.deal import deal

        print(deal(args.variant, args.number, args.json))
    elif args.command in ("hint", "review"):
        from gaps.cli.commands import hint, played_game, review

        house = HouseRules(args.spare, args.movable_twos)
        game = played_game.read_game(args.variant, args.number, args.played, house)
        answer = hint.hint if args.command == "hint" else review.review
        print(answer(game, args.json))
    else:
        from gaps.cli.commands.solve import solve

        house = HouseRules(args.spare, args.movable_twos)
        print(solve(args.file, args.variant, args.reshuffles_left, house, args.json))


def spelt_out(error: UnicodeError) -> tuple[str, int]:
    """A Windows pipe's code page has no suit symbols, so they are written as in 7H."""
    assert isinstance(error, UnicodeEncodeError)
    letters = dict(zip(SUIT_SYMBOLS, SUIT_LETTERS, strict=True))
    return letters.get(error.object[error.start], "?"), error.start + 1


def main() -> int:
    codecs.register_error("spelt-out", spelt_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="spelt-out")
    try:
        run(parser().parse_args())
    except InputError as error:
        from gaps.text.faults import explain
        from gaps.text.language import english

        print(f"gaps: {english(explain(error))}", file=sys.stderr)
        return BAD_INPUT
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"gaps: {place}{error.strerror or error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    return 0

"""Usage: python3 find_bug.py SERVICE_URL COMMAND [ARGUMENT ...]

Exits with 0 if the program is right, 1 if it is wrong, and 2 if there is no verdict.
"""
import json
import subprocess
import sys
import time
from typing import Any, Optional
from urllib.error import HTTPError
from urllib.request import Request, urlopen

MAX_TRIES = 10


def answer(command: list[str], game: str) -> Optional[int]:
    try:
        return int(subprocess.check_output(command, input=game.encode(), timeout=5, stderr=subprocess.DEVNULL))
    except (subprocess.SubprocessError, ValueError):
        return None  # It crashed, hung, or printed something other than one number.


def post(request: Request, tries: int = MAX_TRIES) -> Any:
    try:
        with urlopen(request, timeout=60) as reply:
            return json.load(reply)
    except HTTPError as error:
        if error.code != 503 or tries == 1:
            raise
        time.sleep(int(error.headers.get("Retry-After", 2)))
        return post(request, tries - 1)


def show(finding: Any, explanations: list[Any]) -> None:
    for explanation in explanations:
        print(explanation["heading"])
        for mistake in explanation["mistakes"]:
            print("  {title}. {advice}".format(**mistake))
    if "otherBug" in finding:
        print(finding["otherBug"])
    for condition in finding.get("conditions", []):
        print(condition["text"])
        print(condition.get("input", ""), end="")


def find_bug(url: str, command: list[str]) -> int:
    attempts: list[dict[str, object]] = []
    games = ["6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n"]
    while games:
        attempts += [{"input": game, "answer": answer(command, game)} for game in games]
        body = json.dumps({"attempts": attempts}).encode()
        diagnosis = post(Request(url.rstrip("/") + "/api/v1/diagnoses", body, {"Content-Type": "application/json"}))
        games = diagnosis["next"]

    if diagnosis["allPassed"]:
        print("All", len(attempts), "answers are right.")
        return 0
    print("{input}Right answer: {endTime}, yours: {answer}".format(**diagnosis["counterexample"]))
    show(diagnosis, diagnosis["explanations"])
    if likely := diagnosis.get("likelyMistake"):
        show(likely, [likely["explanation"]])
    if "tellingCase" in diagnosis:
        print(diagnosis["tellingCase"]["text"])
    return 1


if len(sys.argv) < 3:
    print(__doc__, file=sys.stderr)
    sys.exit(2)
try:
    sys.exit(find_bug(sys.argv[1], sys.argv[2:]))
except (OSError, ValueError) as failure:
    print("No verdict:", failure, file=sys.stderr)
    sys.exit(2)

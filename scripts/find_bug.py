"""Usage: python3 find_bug.py SERVICE_URL COMMAND [ARGUMENT ...]"""
import json
import subprocess
import sys
from typing import Optional
from urllib.request import Request, urlopen


def answer(command: list[str], game: str) -> Optional[int]:
    try:
        return int(subprocess.check_output(command, input=game.encode(), timeout=5, stderr=subprocess.DEVNULL))
    except (subprocess.SubprocessError, ValueError):
        return None  # It crashed, hung, or printed something other than one number.


url, *command = sys.argv[1:]
attempts: list[dict[str, object]] = []
games = ["6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n"]
while games:
    attempts += [{"input": game, "answer": answer(command, game)} for game in games]
    body = json.dumps({"attempts": attempts}).encode()
    with urlopen(Request(url.rstrip("/") + "/api/v1/diagnoses", body, {"Content-Type": "application/json"})) as reply:
        diagnosis = json.load(reply)
    games = diagnosis["next"]

if diagnosis["allPassed"]:
    print("All", len(attempts), "answers are right.")
    sys.exit(0)
print("{input}Right answer: {endTime}, yours: {answer}".format(**diagnosis["counterexample"]))
for explanation in diagnosis["explanations"]:
    print(explanation["heading"])
    for mistake in explanation["mistakes"]:
        print("  {title}. {advice}".format(**mistake))
for condition in diagnosis.get("conditions", []):
    print(condition["text"])
sys.exit(1)

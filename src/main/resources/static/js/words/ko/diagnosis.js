import { grouped } from "../../numbers.js";

/** @type {typeof import("../en/diagnosis.js").diagnosis} */
export const diagnosis = {
  notANumber: "프로그램이 출력한 정수를 입력하세요.",
  showSecond: (second) => `${grouped(second)}초 장면 보기`,
  contestGamesOnly: (reason) => `문제의 제한을 지키는 게임만 원인을 찾을 수 있습니다${reason ? `: ${reason}` : ""}.`,
  rightAnswer: "이 게임에서는 정답입니다. 다른 게임에서 버그가 드러날 수 있습니다.",
  unexplained: "알려진 실수로는 설명되지 않는 출력입니다. 1초씩 넘기면서 프로그램의 상태와 비교해 보세요.",
  unexplainedSoFar: "아직은 들어맞는 실수가 없습니다. 답이 더 모이면 공통점이 드러날 수 있습니다.",
  conditionsSoFar: "아직은 들어맞는 실수가 없습니다. 틀리는 경우는 다음과 같고, 답이 더 모이면 달라질 수 있습니다.",
  longGameCrash:
    "긴 게임에서 답을 내지 못했습니다. 게임은 10,000초까지 이어질 수 있으니, 스택을 채우는 재귀나 너무 작은 배열, 매초 반복하는 느린 작업이 없는지 확인하세요.",
  oneOf: (number, count) => `(똑같이 들어맞는 ${count}개 중 ${number}번째)`,
  sameSnake: "이 실수로는 뱀의 움직임이 달라지지 않고, 출력하는 수만 달라집니다.",
  snakeNotDrawn: "내 뱀은 목록의 처음 다섯 실수만 그립니다. 답이 더 모이면 목록이 줄어듭니다.",
  onlyConditions: "알려진 실수와는 맞지 않습니다. 틀리는 경우는 다음과 같습니다.",
  possibly: (titles) => `가능한 원인: ${titles}`,
  likelyWithAnotherBug: (titles) => `유력한 원인 (다른 버그도 있음): ${titles}`,
  firstHappens: (second) => `이 입력에서는 ${grouped(second)}초에 처음 그렇게 됩니다.`,
  showEnd: "마지막 장면 보기",

  firstInput: "첫 입력은 문제의 예제 1입니다.",
  tally: (passed, failed) => `정답 ${grouped(passed)}개, 오답 ${grouped(failed)}개.`,
  seekingFailure: (count, total) => `1/2단계, 반례 찾기: 입력 ${total}개 중 ${count}개를 확인했습니다.`,
  stoppedEarly: (count, total) => `입력 ${total}개 중 ${count}개까지 확인하고 멈췄습니다.`,
  tooFewToTell: "버그는 대부분 열 번 안에 드러나므로, 그 전에는 판단하기 이릅니다.",
  rarerBugsRemain: (untried) =>
    `흔한 버그라면 이미 드러났을 것입니다. 그래도 맞는 프로그램이라는 뜻은 아닙니다. 드문 버그는 나머지 ${untried}개에서 드러납니다.`,
  recheckFailure: "이 답만 틀렸고 그 뒤의 입력은 모두 맞았습니다. 잘못 입력했을 수 있으니 한 번 더 실행해 보세요.",
  stoppedOnLoneFailure: "멈췄습니다. 오답 하나에만 기댄 결과이니, 잘못 입력한 것은 아닌지 확인하세요.",
  narrowing:
    "2/2단계: 더 작은 반례와 원인을 찾고 있습니다. 확정하려면 100번 넘게 답해야 하니, 도움이 되는 결과가 보이면 멈추세요.",
  searchStopped: "멈췄습니다. 더 알아보려면 계속하고, 프로그램을 고쳤다면 처음부터 하세요.",
  searchDone: "끝났습니다. 프로그램을 고친 뒤에는 처음부터 하세요.",
  noBugFound: (count) => `끝났습니다. 입력 ${count}개를 모두 확인했고 버그를 찾지 못했습니다.`,
  runInputAgain: (number) => `${number}번째 입력을 한 번 더 실행해 보세요`,
  runInput: (number) => `${number}번째 입력으로 실행해 보세요`,
  correctInput: (number) => `${number}번째 입력의 답 고치기`,
  lines: (count) => `${count}줄`,
  inputCopied: "복사했습니다. 프로그램의 표준 입력에 붙여 넣으세요.",
  smallestFailure: (answer, right) =>
    `지금까지 찾은 가장 작은 반례입니다. 정답: ${right}, 내 프로그램의 출력: ${answer ?? "없음"}`,
  noAnswer: "출력 없음",
  markedRight: "✓ 정답",
  markedWrong: (right) => `✗ 오답 (정답 ${right})`,
  answerDiffers: (earlier) => `이 게임에서 앞서 입력한 출력: ${earlier ?? "없음"}.`,
  searchHasAnswers: "이 답으로 내 버그 찾기를 이어 갈 수 있습니다. 앞서 입력한 답도 남아 있습니다.",
  haveYouChangedIt: "그 뒤에 프로그램을 고쳤나요?",
  programChanged: "예: 새로 찾기",
  answerMistyped: "아니요: 그 답 고치기",
  programUnchanged: "아니요: 이 답 추가하기",
  changeAnswer: "고치기",
};

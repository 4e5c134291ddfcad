import { grouped, megabytes } from "../../numbers.js";

/** @type {typeof import("../en/program.js").program} */
export const program = {
  languageNames: { python: "Python", c: "C", cpp: "C++", javascript: "JavaScript", java: "Java", other: "기타" },
  detect: "언어: 자동 감지",
  detected: (name) => `${name} (자동)`,
  staysInBrowser: "코드는 브라우저 안에서만 실행되고 어디에도 전송되지 않습니다.",
  firstDownload: (name, bytes) => `${name} 실행 환경은 한 번만 내려받습니다(${megabytes(bytes)} MB).`,
  noCode: "먼저 코드를 붙여 넣거나 파일을 여세요.",
  codeTooLong: "코드가 너무 깁니다. 512 KB까지 채점할 수 있습니다.",
  languageUnknown: "코드만으로는 언어를 알 수 없습니다. 메뉴에서 언어를 고르세요.",
  cannotRunJava: "Java는 이 페이지에서 실행할 수 없습니다. 아래 check 명령으로 채점하거나 직접 실행하며 찾으세요.",
  cannotRunOther:
    "이 페이지는 Python, C, C++, JavaScript만 실행합니다. 아래 check 명령으로 채점하거나 직접 실행하며 찾으세요.",
  serverLacks: (names) =>
    `이 서버에는 ${names} 실행 환경이 없습니다. 아래 check 명령으로 채점하거나 직접 실행하며 찾으세요.`,
  notASourceFile: (name) => `${name} 파일을 열지 못했습니다. 512 KB 이하의 소스 코드 파일을 고르세요.`,
  codeReplaced: (name) => `코드를 ${name} 파일의 내용으로 바꿨습니다.`,

  stages: {
    download: (language) => `${language} 내려받는 중…`,
    start: (language) => `${language} 시작하는 중…`,
    compile: () => "컴파일 중…",
    suite: () => "기본 케이스 실행 중…",
    generated: () => "무작위 케이스 실행 중…",
    search: () => "더 작은 반례와 원인을 찾는 중…",
  },
  downloaded: (loaded, total) => `${megabytes(loaded)} / ${megabytes(total)} MB`,
  gamesRun: (count) => `게임 ${grouped(count)}개`,

  noBugIn: (games) => `게임 ${grouped(games)}개에서 버그를 찾지 못했습니다.`,
  verdicts: {
    WRONG_GAME: "반례를 찾았습니다.",
    NOT_PLAYING: "어떤 게임에서도 답을 내지 못합니다.",
    ONLY_EXTRA_OUTPUT: "답은 맞지만 채점기는 정수 하나만 받습니다. 나머지 출력은 지우거나 표준 오류로 보내세요.",
    ANSWER_UNCLEAR: "다른 출력에 섞여 답을 알아볼 수 없습니다. 그 출력을 지우거나 표준 오류로 보내고 다시 채점하세요.",
    NEEDS_CRLF:
      '입력의 줄 끝이 Windows 방식일 때만 맞습니다. 채점기의 입력은 그렇지 않으니 "\\n"으로 나누고 각 줄의 공백을 지우세요.',
    COMPILE_ERROR: "컴파일 에러입니다.",
  },
  ignoresInput: "모든 게임에, 그리고 빈 입력에도 같은 답을 출력합니다. 표준 입력을 읽지 않고 있습니다.",
  symptoms: {
    UNDEFINED_BEHAVIOR: () =>
      "정의되지 않은 동작이 있습니다. 채점기에서는 런타임 에러가 나거나 답이 달라질 수 있습니다.",
    CRASH: ({ exitCode }) => (exitCode ? `종료 코드 ${exitCode}번으로 끝났습니다.` : "런타임 에러가 났습니다."),
    NO_NUMBER: () => "숫자를 출력하지 않았습니다.",
    TIME_LIMIT: ({ millis }) => `${millis / 1000}초가 지나도 끝나지 않았습니다. 무한 루프가 없는지 확인하세요.`,
    MEMORY_LIMIT: ({ memoryBytes }) => `메모리를 ${memoryBytes / 2 ** 20} MB 넘게 썼습니다.`,
    ENDLESS_OUTPUT: () => "출력이 끝나지 않습니다. 반복문 안의 출력을 확인하세요.",
    EXTRA_OUTPUT: () => "답 이외의 내용도 출력했습니다. 채점기는 이를 받지 않습니다.",
  },
  checkStopped: "도중에 멈췄으므로 더 작은 반례나 더 확실한 원인이 있을 수 있습니다.",
  checkCutShort: (reason) => `채점이 중단되었습니다. ${reason}`,
  stoppedWithoutVerdict: "멈췄습니다. 아직 틀린 게임은 없었지만, 맞는 프로그램이라는 뜻은 아닙니다.",
  exampleInput: (right) => `이 입력에서 확인할 수 있습니다. 정답: ${right}`,
  standardOutput: "표준 출력",
  standardError: "표준 오류",
  nothingPrinted: "없음",

  notFullyChecked: (games) =>
    games > 0
      ? `게임 ${grouped(games)}개에서는 버그를 찾지 못했지만, 브라우저가 모든 게임을 실행하지는 못했습니다.`
      : "브라우저가 이 프로그램을 실행하지 못했습니다.",
  browserLimits: {
    CALL_STACK: () => "브라우저의 호출 스택은 채점기보다 작아서 재귀 도중에 가득 찼습니다.",
    MISSING_MODULE: (name) => `이 페이지에는 없는 기능입니다: ${name}.`,
    CPP_EXCEPTIONS: () => "이 페이지에서는 C++ 예외를 쓸 수 없습니다.",
    THREADS: () => "이 페이지에서는 스레드를 쓸 수 없습니다.",
    RUNTIME_FAILED: () =>
      "실행 환경이 이 브라우저에서 동작하지 않았습니다. 오래된 브라우저이거나 메모리가 부족할 수 있습니다.",
  },
  limitIsOurs: "이 페이지의 한계일 뿐 프로그램의 잘못이 아닙니다. 아래 check 명령에는 이런 한계가 없습니다.",
  gamesUnchecked: (count) => `확인하지 못한 게임: ${grouped(count)}개.`,

  rightOnThisGame: (answer) => `이 게임에서 내 프로그램의 출력: ${answer}. 정답입니다.`,
  onThisGame: (answer, right) => `이 게임의 정답: ${right}, 내 프로그램의 출력: ${answer ?? "없음"}.`,
  outsideContestLimits: "이 게임은 문제의 제한을 벗어나므로 채점에는 나오지 않습니다.",
  gameHasNoText: "이 게임의 시작 칸이나 성장 규칙은 문제의 입력 형식으로 나타낼 수 없어 실행할 수 없습니다.",
  gameChangedMeanwhile: "실행하는 동안 게임이 바뀌었습니다. 다시 실행하세요.",
};

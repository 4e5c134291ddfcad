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
  cannotRunJava: "Java는 이 페이지에서 실행할 수 없습니다. 아래 채점 프로그램으로 채점하거나 직접 실행하며 찾으세요.",
  cannotRunOther:
    "이 페이지는 Python, C, C++, JavaScript만 실행합니다. 아래 채점 프로그램으로 채점하거나 직접 실행하며 찾으세요.",
  serverLacks: (names) =>
    `이 서버에는 ${names} 실행 환경이 없습니다. 아래 채점 프로그램으로 채점하거나 직접 실행하며 찾으세요.`,
  notASourceFile: (name) => `${name} 파일을 열지 못했습니다. 512 KB 이하의 소스 코드 파일을 고르세요.`,
  notUtf8: (name) => `${name} 파일은 UTF-8이 아니어서 열지 못했습니다. UTF-8로 저장하거나 내용을 붙여 넣으세요.`,
  codeReplaced: (name) => `코드를 ${name ? `${name} 파일의` : "붙여 넣은"} 내용으로 바꿨습니다.`,

  stages: {
    download: (language) => `${language} 내려받는 중…`,
    start: (language) => `${language} 시작하는 중…`,
    compile: () => "컴파일 중…",
    cases: () => "테스트 케이스 실행 중…",
    search: () => "더 작은 반례와 원인을 찾는 중…",
  },
  downloaded: (loaded, total) => `${megabytes(loaded)} / ${megabytes(total)} MB`,
  gamesRun: (count) => `게임 ${grouped(count)}개`,

  checkStopped: "도중에 멈췄으므로 더 작은 반례나 더 확실한 원인이 있을 수 있습니다.",
  checkCutShort: (reason) => `채점이 중단되었습니다. ${reason}`,
  stoppedWithoutVerdict: "멈췄습니다. 아직 틀린 게임은 없었지만, 맞는 프로그램이라는 뜻은 아닙니다.",
  standardOutput: "표준 출력",
  standardError: "표준 오류",
  nothingPrinted: "없음",

  gameHasNoText: "이 게임의 시작 칸이나 성장 규칙은 문제의 입력 형식으로 나타낼 수 없어 실행할 수 없습니다.",
  gameTooLongToRun:
    "이 게임은 너무 길어 여기서 실행할 수 없습니다. 파일로 저장한 뒤 터미널에서 채점 프로그램의 --case로 실행하세요.",
  gameChangedMeanwhile: "실행하는 동안 게임이 바뀌었습니다. 다시 실행하세요.",
};

/** @import { Cell } from "../../types.js" */
import { grouped } from "../../numbers.js";

const HEADINGS = { NORTH: "북쪽", EAST: "동쪽", SOUTH: "남쪽", WEST: "서쪽" };
const DIRECTIONS = { LEFT: "왼쪽", RIGHT: "오른쪽" };

/** @param {Cell} cell */
const position = ({ row, col }) => `${grouped(row)}행 ${grouped(col)}열`;

/** @type {typeof import("../en/game.js").game} */
export const game = {
  play: "재생 (Space)",
  pause: "일시 정지 (Space)",
  headings: { NORTH: "↑ 북쪽", EAST: "→ 동쪽", SOUTH: "↓ 남쪽", WEST: "← 서쪽" },
  secondOf: (second, end) => `전체 ${grouped(end)}초 중 ${grouped(second)}초`,

  started: (head, heading) => `뱀이 ${position(head)}에서 ${HEADINGS[heading]}을 보고 출발합니다.`,
  moved: (head, heading) => `머리가 ${HEADINGS[heading]}으로 한 칸 움직여 ${position(head)}에 왔습니다.`,
  ate: (head) => `${position(head)}의 사과를 먹어서 꼬리는 그대로입니다.`,
  turned: (direction) => `그런 다음 ${DIRECTIONS[direction]}으로 돌았습니다.`,
  blocked: (cell, heading) => `${HEADINGS[heading]}의 ${position(cell)}로 가려다 부딪혀 게임이 끝났습니다.`,
  hitWall: (second, cell) => `${grouped(second)}초에 머리가 ${position(cell)}의 벽에 부딪혔습니다.`,
  hitBody: (second, cell) => `${grouped(second)}초에 머리가 ${position(cell)}의 몸에 부딪혔습니다.`,
  hitTail: (second, cell) =>
    `${grouped(second)}초에 머리가 ${position(cell)}의 꼬리에 부딪혔습니다. 꼬리는 아직 움직이기 전이었습니다.`,
  bodyCut: (drawn) => `몸이 너무 길어 머리부터 ${grouped(drawn)}칸까지만 그렸습니다.`,
  alreadyOver: (second) => `올바른 게임은 ${grouped(second)}초에 끝났습니다.`,
  programPrinted: (answer) =>
    answer === null ? "내 프로그램은 답을 내지 못했습니다." : `내 프로그램의 출력: ${answer}.`,
  programPrintedEarlier: (answer) => `고치기 전 프로그램의 출력: ${answer ?? "없음"}.`,
  mistakenSameUntil: (second) => `내 뱀은 ${grouped(second)}초부터 올바른 뱀과 달라집니다.`,
  mistakenMoved: (head, heading, length) =>
    `내 뱀은 ${HEADINGS[heading]}으로 움직여 ${position(head)}에 왔고, 길이는 ${grouped(length)}입니다.`,
  mistakenEnded: (second) => `내 게임은 ${grouped(second)}초에 끝났습니다.`,
  mistakenOutOfSight: "달라진 지 오래 지난 내 뱀은 표시하지 않습니다.",

  line: (line) => `${line}번째 줄`,
  faults: {
    EMPTY_BODY: "게임을 붙여 넣거나 예제를 선택하세요.",
    BODY_TOO_LARGE: "입력이 너무 커서 실행할 수 없습니다.",
  },
  hints: {
    SEVERAL_GAMES: "게임이 이 앞에서 끝납니다. 한 번에 한 게임만 볼 수 있으니 나머지를 지워 주세요",
    FITS_3190: "지금 형식에는 맞지 않고 3190번 형식에 맞습니다. 입력을 고치거나 위에서 형식을 바꾸세요",
    FITS_10875: "지금 형식에는 맞지 않고 10875번 형식에 맞습니다. 입력을 고치거나 위에서 형식을 바꾸세요",
  },
  formatSwitched: "3190번 형식의 게임이어서 입력 형식을 3190번으로 바꿨습니다.",
  editOvertaken: "서버가 응답하기 전에 입력이 바뀌어 편집을 적용하지 않았습니다.",
  appleInTheWay: (apple) => `${position(apple)}의 사과가 보드 밖에 놓이게 됩니다. 먼저 치워 주세요.`,
  startInTheWay: (start) => `뱀이 출발하는 ${position(start)}이 보드 밖에 놓이게 됩니다.`,
  fixTextFirst: "입력에 오류가 있습니다. 먼저 고치거나 실행을 취소하세요.",
  notesDropped: "이 게임은 JSON으로만 나타낼 수 있어 메모를 남기지 못했습니다. 실행을 취소하면 메모가 돌아옵니다.",
  editRefused: (reason) => `바꾸지 않았습니다: ${reason}`,
  turnChip: ({ time, direction }) => `${grouped(time)}초 ${DIRECTIONS[direction]}`,
  removeApple: (chip) => `사과 ${chip} 삭제`,
  removeTurn: (chip) => `${chip} 방향 전환 삭제`,
  more: (count) => `나머지 ${grouped(count)}개는 입력란에 있습니다`,

  copied: "복사했습니다.",
  linkCopied: "복사했습니다. 링크에는 게임과 지금 보는 시각이 담깁니다.",
  linkCopiedWithoutAnswer: "복사했습니다. 링크에는 게임과 지금 보는 시각만 담기고, 내 답과 내 뱀은 담기지 않습니다.",
  copyByHand: "브라우저가 복사를 허용하지 않았습니다. 선택된 내용을 직접 복사하세요.",
  noContestText: "이 게임의 시작 칸이나 성장 규칙은 문제의 입력 형식으로 나타낼 수 없습니다. JSON으로 복사하세요.",
  tooLargeForLink: "게임이 너무 커서 링크에 담을 수 없습니다. 텍스트나 JSON으로 복사하세요.",
  tooLargeForMarkdown: "게임이 너무 커서 그림 주소에 담을 수 없습니다. GIF를 내려받으세요.",
  pictureOf: (endTime) => `${endTime}초에 끝나는 뱀 게임`,
  frames: (count, max) => `${grouped(count)}프레임 (최대 ${grouped(max)}). 배속은 1초에 보여 줄 프레임 수입니다.`,
  tooManyFrames: (max, from, to) =>
    `GIF는 최대 ${grouped(max)}프레임입니다. ${from}초부터 ${to}초까지처럼 나누어 만드세요.`,
  badSeconds: (endTime) => `0초부터 ${endTime}초 사이에서 시작과 끝을 순서대로 입력하세요.`,
  badSpeed: (max) => `배속은 1부터 ${max}까지 입력할 수 있습니다.`,
  boardTooLargeToDraw: (max) => `한 변이 ${grouped(max)}칸 이하인 보드만 그릴 수 있습니다. 대신 링크를 공유하세요.`,
  drawing: (name) => `${name} 그리는 중…`,
  notSaved: (name, reason) => `${name} 파일을 내려받지 못했습니다. ${reason}`,
  saved: (name) => `${name} 파일을 내려받았습니다.`,

  damagedLink: (culprit) => `링크의 “${culprit}” 부분이 손상되어 대신 예제를 열었습니다. 끝까지 복사했는지 확인하세요.`,
  unknownLinkVersion: (version) => `이 서버가 읽을 수 없는 버전(${version})의 링크여서 대신 예제를 열었습니다.`,
  linkCutShort: "링크 끝에 시간이 없어 중간에 잘렸을 수 있습니다. 게임에 빠진 내용이 없는지 확인하세요.",
  waiting: "서버를 기다리는 중…",
  timedOut: "서버가 제시간에 응답하지 않았습니다.",
  busy: "서버가 바쁩니다. 잠시 후 다시 시도하세요.",
  unreachable: "서버가 응답하지 않습니다. 서버가 켜져 있는지, 네트워크에 연결되어 있는지 확인하세요.",
  failedWith: (status) => `서버가 오류로 응답했습니다(상태 코드 ${status}).`,
};

// The page's words, in English and Korean. The Korean is model-translated.
import { all } from "./dom.js";

/** @type {Record<string, [english: string, korean: string]>} */
const STRINGS = {
  "join.name": ["Your name", "이름"],
  "join.code": ["Code", "코드"],
  "join.play": ["Play!", "시작!"],
  "join.needs_code": ["Type the six digits on the big screen.", "큰 화면의 숫자 여섯 개를 입력하세요."],
  "join.connecting": ["Looking for the computer… Are you on the same Wi-Fi?", "컴퓨터를 찾는 중… 같은 Wi-Fi인가요?"],
  "refused.secret": ["That invitation is over. Scan again, or type the code.", "지난 초대예요. 다시 스캔하거나 코드를 입력하세요."],
  "refused.code": ["That is not the code on the screen.", "화면의 코드와 달라요."],
  "refused.tries": ["Too many wrong codes. Wait a moment, or scan instead.", "너무 많이 틀렸어요. 잠시 기다리거나 스캔하세요."],
  "refused.full": ["This computer has all the phones it can take.", "이 컴퓨터에는 휴대폰을 더 연결할 수 없어요."],
  "refused.removed": ["The computer removed this phone.", "컴퓨터에서 이 휴대폰을 내보냈어요."],
  "refused.replaced": ["Your piglet is in another tab now.", "내 돼지가 다른 탭에 있어요."],
  "refused.other": ["The computer closed the connection. Try again.", "컴퓨터가 연결을 끊었어요. 다시 해 보세요."],

  "left": ["Left", "왼쪽"],
  "right": ["Right", "오른쪽"],
  "up": ["Up", "위"],
  "down": ["Down", "아래"],
  "jump": ["Jump", "점프"],
  "accept": ["OK", "확인"],
  "where": ["Where am I?", "나 어디 있지?"],
  "swap": ["Swap", "바꾸기"],
  "levels": ["Pick a level", "레벨 고르기"],
  "versus": ["Versus games", "대결 게임"],
  "back": ["Back", "뒤로"],
  "menu": ["Menu", "메뉴"],
  "close": ["Close", "닫기"],
  "chat": ["Chat", "채팅"],
  "chat.placeholder": ["Say something", "메시지 입력"],
  "chat.send": ["Send", "보내기"],
  "emote.0": ["Love", "좋아요"],
  "emote.1": ["Laugh", "웃음"],
  "emote.2": ["Over here", "여기야"],
  "emote.3": ["Puzzled", "갸우뚱"],

  "touchpad": ["Touchpad", "터치패드"],
  "touchpad.hint": ["Tap to click. Two fingers scroll and zoom.", "톡 치면 클릭, 두 손가락으로 이동과 확대"],
  "hold": ["Hold", "누르기"],
  "undo": ["Undo", "되돌리기"],
  "redo": ["Redo", "되살리기"],
  "try": ["Try", "해 보기"],
  "build": ["Build", "만들기"],

  "status.offline": ["Looking for the computer…", "컴퓨터를 찾는 중…"],
  "status.reconnecting": ["Finding the party again…", "파티에 다시 연결하는 중…"],
  "status.no_party": ["You are in! Waiting for a party.", "연결됐어요! 파티를 기다려요."],
  "status.no_seat": ["No seat is free yet.", "아직 빈자리가 없어요."],
  "status.sitting_out": ["Sitting out. Jump to come back.", "쉬는 중. 점프하면 돌아가요."],
  "status.sitting_out_touchpad": ["Sitting out. Come back by the menu.", "쉬는 중. 메뉴에서 돌아갈 수 있어요."],
  "status.watching": ["Watching until your turn.", "차례가 올 때까지 구경해요."],
  "status.next": ["Watching. You are next!", "구경 중. 다음 차례예요!"],
  "status.waiting": ["Watching. Number {0} in the queue.", "구경 중. 대기 {0}번째예요."],
  "status.menu": ["Your keys work the menu.", "버튼으로 메뉴를 움직여요."],

  "yes": ["Yes", "찬성"],
  "no": ["No", "반대"],
  "vote.tally": ["{0} yes, {1} no, of {2}", "{2}명 중 찬성 {0}, 반대 {1}"],
  "vote.hint": ["{0}: shall we watch a hint?", "{0}: 힌트를 볼까요?"],
  "vote.level": ["{0}: shall we play {1}?", "{0}: {1} 할까요?"],
  "vote.pause": ["{0}: shall we pause?", "{0}: 잠깐 멈출까요?"],
  "vote.restart": ["{0}: shall we start over?", "{0}: 처음부터 다시 할까요?"],
  "vote.resume": ["{0}: shall we play on?", "{0}: 계속할까요?"],
  "vote.retry": ["{0}: shall we try this part again?", "{0}: 이 구간을 다시 할까요?"],
  "vote.skip_leg": ["{0}: shall we skip this part?", "{0}: 이 구간을 건너뛸까요?"],
  "vote.rewind": ["{0}: back five seconds?", "{0}: 5초 되감을까요?"],
  "vote.skip": ["{0}: shall we skip this level?", "{0}: 이 레벨을 건너뛸까요?"],
  "vote.other": ["{0} asks for a vote.", "{0}: 투표해 주세요."],
  "mode.playground": ["in the playground", "놀이터"],
  "mode.mix": ["Mix", "믹스"],
  "mode.dash": ["Dash", "대시"],

  "profile": ["Name and look", "이름과 모습"],
  "sit_out": ["Sit out", "잠깐 쉬기"],
  "come_back": ["Come back", "돌아가기"],
  "ask.retry": ["Try this part again", "이 구간 다시 하기"],
  "ask.skip_leg": ["Skip this part", "이 구간 건너뛰기"],
  "ask.rewind": ["Rewind", "되감기"],
  "ask.hint": ["Show a hint", "힌트 보기"],
  "ask.pause": ["Pause", "일시 정지"],
  "ask.resume": ["Play on", "계속하기"],
  "ask.restart": ["Restart", "다시 시작"],
  "left_handed": ["Left-handed", "왼손잡이"],
  "buzzing": ["Buzz", "진동"],
  "full_screen": ["Full screen", "전체 화면"],
  "leave": ["Leave", "나가기"],
  "hat.none": ["No hat", "모자 없음"],
  "hat": ["Hat {0}", "모자 {0}"],
  "hat.locked": ["Hat {0}, for {1} truffles", "모자 {0}, 송로버섯 {1}개 필요"],
  "hat.price": ["That hat takes {0} truffles. You have {1}.", "송로버섯이 {0}개 필요해요. 지금은 {1}개예요."],
  "colour.0": ["Red", "빨강"],
  "colour.1": ["Orange", "주황"],
  "colour.2": ["Yellow", "노랑"],
  "colour.3": ["Green", "초록"],
  "colour.4": ["Blue", "파랑"],
  "colour.5": ["Navy", "남색"],
  "colour.6": ["Purple", "보라"],
  "colour.7": ["White", "하양"],

  "notice.bad_nickname": ["Choose a name of 1 to 16 characters.", "이름은 1~16자로 정해 주세요."],
  "notice.bad_text": ["That text cannot be sent.", "보낼 수 없는 내용이에요."],
  "notice.too_fast": ["Not so fast!", "조금만 천천히요!"],
  "notice.full": ["The party is full.", "파티가 가득 찼어요."],
  "notice.old_host": ["The host needs a newer Piggyback for that.", "방장이 Piggyback을 업데이트해야 해요."],
  "notice.not_host": ["Only the host can do that.", "방장만 할 수 있어요."],
  "notice.not_playing": ["Only those who are playing can do that.", "플레이 중인 사람만 할 수 있어요."],
  "notice.vote_lost": ["The vote did not pass.", "투표가 통과되지 않았어요."],
  "notice.vote_open": ["Another vote is going on.", "다른 투표가 진행 중이에요."],
  "notice.other": ["That cannot be done now.", "지금은 할 수 없어요."],
};

const LANGUAGE = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code === "en" || code === "ko") ?? "en";

/**
 * A key such as `notice.new` that the page does not know reads as `notice.other`.
 * @param {string} key
 * @param {...(string | number)} values for {0}, {1}...
 */
export function text(key, ...values) {
  const pair = STRINGS[key] ?? STRINGS[key.replace(/\..*/, ".other")];
  return (pair?.[LANGUAGE === "ko" ? 1 : 0] ?? "").replace(/\{(\d)\}/g, (_, index) => String(values[Number(index)]));
}

export function translatePage() {
  document.documentElement.lang = LANGUAGE;
  for (const each of all("[data-text]")) each.textContent = text(each.dataset.text ?? "");
  for (const each of all("[data-label]")) each.setAttribute("aria-label", text(each.dataset.label ?? ""));
}

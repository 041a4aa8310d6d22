"""What the bridge says when the add-on says nothing."""

from .request import Reply

NOTICES = {
    "en": {
        "offline": "Bridle isn't running. Start the Bridle add-on and try again.",
        "no_answer": "Bridle didn't answer, so nothing was changed. Please try again.",
        "unknown": "I lost contact with Bridle partway, so I don't know whether that worked.",
    },
    "zh": {
        "offline": "Bridle 没有运行。请启动 Bridle 加载项后再试。",
        "no_answer": "Bridle 没有响应，没有执行任何操作。请再试一次。",
        "unknown": "与 Bridle 的连接中断了，不确定操作是否成功。",
    },
    "ko": {
        "offline": "Bridle이 실행 중이 아니에요. Bridle 애드온을 시작한 뒤 다시 말씀해 주세요.",
        "no_answer": "Bridle이 응답하지 않아서 아무것도 바꾸지 않았어요. 다시 말씀해 주세요.",
        "unknown": "도중에 Bridle과 연결이 끊겨서 실행됐는지 알 수 없어요.",
    },
}


def notice(key: str, language: str) -> Reply:
    """Return the notice in the request's language, else in English."""
    return Reply(NOTICES.get(language[:2].lower(), NOTICES["en"])[key], "failed", listen=False)

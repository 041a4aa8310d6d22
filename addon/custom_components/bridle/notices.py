"""What the bridge says when the add-on says nothing."""

from .request import Reply

NOTICES = {
    "en": {
        "offline": "Bridle isn't running, or can't connect to Home Assistant. Start Bridle, and check its log.",
        "token_revoked": "Bridle's access token was revoked, so it can't connect. Give Bridle a new token.",
        "no_answer": "Bridle didn't answer, so nothing was changed. Please try again.",
        "unknown": "I lost contact with Bridle partway, so I don't know whether that worked.",
    },
    "zh": {
        "offline": "Bridle 没有运行，或者连不上 Home Assistant。请启动 Bridle 并查看它的日志。",
        "token_revoked": "Bridle 的访问令牌已被撤销，无法连接。请给 Bridle 一个新的令牌。",
        "no_answer": "Bridle 没有响应，没有执行任何操作。请再试一次。",
        "unknown": "与 Bridle 的连接中断了，不确定操作是否成功。",
    },
    "ko": {
        "offline": "Bridle이 실행 중이 아니거나 연결되지 않았어요. Bridle을 시작하고 로그를 확인해 주세요.",
        "token_revoked": "Bridle의 액세스 토큰이 취소돼서 연결할 수 없어요. 새 토큰을 설정해 주세요.",
        "no_answer": "Bridle이 응답하지 않아서 아무것도 바꾸지 않았어요. 다시 말씀해 주세요.",
        "unknown": "도중에 Bridle과 연결이 끊겨서 실행됐는지 알 수 없어요.",
    },
}


def notice(key: str, language: str) -> Reply:
    """Return the notice in the request's language, else in English."""
    return Reply(NOTICES.get(language[:2].lower(), NOTICES["en"])[key], "failed", listen=False)

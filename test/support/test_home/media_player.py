"""Players that can search, play and be grouped, which none of the demo's can. They find all but "nothing at all"."""

from homeassistant.components.media_player import (
    BrowseMedia,
    MediaPlayerEntity,
    MediaPlayerEntityFeature,
    MediaPlayerState,
    SearchMedia,
)

from . import DOMAIN


async def async_setup_entry(hass, _entry, add_entities):
    add_entities(Player(name) for name in hass.data[DOMAIN]["players"])


class Player(MediaPlayerEntity):
    _attr_should_poll = False
    _attr_state = MediaPlayerState.IDLE
    _attr_supported_features = (
        MediaPlayerEntityFeature.SEARCH_MEDIA | MediaPlayerEntityFeature.PLAY_MEDIA | MediaPlayerEntityFeature.GROUPING
    )

    def __init__(self, name):
        self._attr_unique_id = self._attr_name = name

    async def async_search_media(self, query):
        title = query.search_query.strip()
        track = BrowseMedia(
            media_class="track",
            media_content_id=title,
            media_content_type="music",
            title=title,
            can_play=True,
            can_expand=False,
        )
        return SearchMedia(result=[] if title == "nothing at all" else [track])

    async def async_play_media(self, media_type, media_id, **_data):
        self._attr_state = MediaPlayerState.PLAYING
        self._attr_media_title = media_id
        self.async_write_ha_state()

    async def async_join_players(self, group_members):
        self._attr_group_members = [self.entity_id, *group_members]
        self.async_write_ha_state()

    async def async_unjoin_player(self):
        self._attr_group_members = []
        self.async_write_ha_state()

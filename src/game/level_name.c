/* What a port may tell others of the level in play. */
#include "game/owners.h"

const char *handhold_level(const handhold_t *game)
{
    const session_t *session = &game->session;
    return session->play.loaded && session->mode != MODE_TITLE ? session->play.loaded->listing.name
                                                               : "";
}

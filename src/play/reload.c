#include "play/reload.h"

#include <string.h>

static void compile_again(session_t *session, bool fast)
{
    load_request_t request = session_request(session, &session->play.loaded->listing, fast);
    loader_start(&session->loader, &request);
}

/* A run that is being shown cannot go on in a changed world, so it starts again. */
static void adapt_to_new_world(session_t *session)
{
    if (session->mode == MODE_ATTEMPT)
        attempt_carry_on(&session->attempt);
    else
        play_restart(&session->play);
    if (session->debug)
        session->debug->history_count = 0;
}

static bool reload_card(session_t *session, report_t *report)
{
    card_t card;
    if (!card_load(&card, &session->play.loaded->listing, &session->home->places, report))
        return false;
    session->card = card;
    return true;
}

/* The map is compiled twice: at once with no light, so that the change can be tried, then lit. */
static const char *swap_level(session_t *session, const load_result_t *result)
{
    play_t *play = &session->play;
    load_result_t old = {.loaded = play->loaded, .stage = play->stage};
    report_add(&session->home->faults, &result->report);
    if (!result->loaded)
        return NULL;
    bool is_news = !old.loaded->unlit;
    bool plays_alike = old.loaded->hash == result->loaded->hash &&
                       old.loaded->level.textures.count == result->loaded->level.textures.count;
    load_discard(&old);
    play->loaded = result->loaded;
    play->stage = result->stage;
    if (plays_alike)
        stage_reset(play->stage, &play->sim, &play->tuning);
    else
        adapt_to_new_world(session);
    watch_mark(session->watch, play->loaded, WATCH_PICTURES);
    (void)reload_card(session, &(report_t){.quiet = true}); /* for a title from the map */
    if (play->loaded->unlit)
        compile_again(session, false);
    return is_news ? play->loaded->listing.name : NULL;
}

static bool rebuild_stage(session_t *session)
{
    play_t *play = &session->play;
    home_t *home = session->home;
    stage_t *stage =
        play_create_stage(play->loaded, &home->places, &session->format, &home->faults);
    if (!stage)
        return false;
    stage_destroy(play->stage);
    play->stage = stage;
    stage_reset(stage, &play->sim, &play->tuning);
    watch_mark(session->watch, play->loaded, WATCH_PICTURES);
    return true;
}

static bool reload_tuning(session_t *session)
{
    home_t *home = session->home;
    tuning_t tuning;
    if (!tuning_read_all(&tuning, &home->places, &home->tuning_request, &home->faults))
        return false;
    if (memcmp(&tuning, &home->tuning, sizeof tuning) != 0) {
        home->tuning = tuning;
        session_take_changes(session);
    }
    return true;
}

static bool reload_rules(session_t *session)
{
    loaded_level_t *loaded = session->play.loaded;
    uint32_t hash = loaded->hash;
    if (!loaded_level_reload_rules(loaded, &session->home->places, &session->home->faults))
        return false;
    if (loaded->hash != hash)
        adapt_to_new_world(session);
    else
        session_take_changes(session);
    return true;
}

const char *reload_tick(session_t *session)
{
    load_result_t result;
    if (loader_take(&session->loader, &result))
        return swap_level(session, &result);
    watch_kind_t kind = watch_tick(session->watch);
    /* A load that is under way has read the old files. */
    if (session->loader.busy &&
        (kind == WATCH_LEVEL_TUNING || kind == WATCH_MATERIALS || kind == WATCH_PICTURES))
        compile_again(session, session->loader.request.fast);
    switch (kind) {
    case WATCH_LEVEL:
        session->play.loaded->unlit = false;
        compile_again(session, true);
        return NULL;
    case WATCH_TUNING:
        return reload_tuning(session) ? "the tuning" : NULL;
    case WATCH_LEVEL_TUNING:
        return reload_rules(session) ? "the level's tuning" : NULL;
    case WATCH_MATERIALS:
        return reload_rules(session) ? "the materials" : NULL;
    case WATCH_CARD:
        return reload_card(session, &session->home->faults) ? "the card" : NULL;
    case WATCH_PICTURES:
        return rebuild_stage(session) ? "the textures" : NULL;
    default:
        return NULL;
    }
}

bool reload_format(session_t *session, const picture_format_t *format)
{
    if (session->mode != MODE_NONE &&
        !stage_resize(session->play.stage, format->width, format->height, &session->home->faults))
        return false;
    session->format = *format;
    if (session->loader.busy) {
        load_request_t request = session->loader.request;
        request.format = *format;
        loader_start(&session->loader, &request);
    }
    return true;
}

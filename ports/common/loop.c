#include "common/loop.h"

#include "common/pacer.h"
#include "common/picture.h"

#include <stdlib.h>

enum {
    LEAST_QUEUED = PLATFORM_PERIOD_SAMPLES + 3 * HANDHOLD_SAMPLES_PER_TICK / 2,
};

typedef struct {
    const platform_t *platform;
    handhold_t *game;
    canvas_t picture;
    extent_t wished; /* the last size that was tried */
    bool uncovered;
    int32_t ticks_left;
    int sound_goal; /* samples to keep in the queue */
} loop_t;

static void play_ticks(loop_t *loop, int count)
{
    for (; count > 0 && loop->ticks_left != 0; count--) {
        handhold_input_t input = loop->platform->read_input(loop->platform->context);
        loop->ticks_left -= loop->ticks_left > 0 && !handhold_status(loop->game).loading;
        handhold_tick(loop->game, &input);
    }
}

/* A short queue keeps sound close to play. It grows when it runs dry, and shrinks back slowly. */
static void feed_sound(loop_t *loop)
{
    const platform_t *platform = loop->platform;
    int queued = platform->queued(platform->context);
    if (queued == PLATFORM_NO_SOUND)
        return;
    loop->sound_goal = int_clamp(loop->sound_goal + (queued == 0 ? HANDHOLD_SAMPLES_PER_TICK : -1),
                                 LEAST_QUEUED, PLATFORM_MOST_QUEUED);
    int16_t samples[PLATFORM_MOST_QUEUED];
    int count = loop->sound_goal - queued;
    if (count <= 0)
        return;
    handhold_mix(loop->game, samples, count);
    platform->queue(platform->context, samples, count);
}

/* The picture follows the screen's shape and the player's choice of resolution. */
static void fit_picture(loop_t *loop)
{
    extent_t wish = scaling_picture_for(loop->platform->screen_size(loop->platform->context),
                                        handhold_status(loop->game).resolution);
    if (wish.width == loop->wished.width && wish.height == loop->wished.height)
        return;
    loop->wished = wish;
    canvas_t picture = picture_create(wish);
    if (picture.pixels && handhold_resize(loop->game, wish.width, wish.height)) {
        free(loop->picture.pixels);
        loop->picture = picture;
    } else {
        free(picture.pixels);
    }
}

static void show(loop_t *loop)
{
    const platform_t *platform = loop->platform;
    handhold_status_t status = handhold_status(loop->game);
    if (platform->follow)
        platform->follow(platform->context, &status);
    if (status.changed || loop->uncovered)
        (void)picture_show(&loop->picture, loop->game, platform);
}

bool loop_play(const platform_t *platform, const handhold_options_t *options, int32_t ticks)
{
    handhold_options_t sized = *options;
    sized.size_is_fixed = options->width != 0;
    loop_t loop = {.platform = platform, .ticks_left = ticks};
    loop.game = picture_create_game(&loop.picture, platform, sized);
    if (!loop.game)
        return false;
    loop.wished = (extent_t){loop.picture.width, loop.picture.height};

    pacer_t pacer = pacer_start(platform->microseconds());
    while (loop.ticks_left != 0 && !handhold_status(loop.game).quit) {
        int due = pacer_advance(&pacer, platform->microseconds());
        if (due == 0) {
            platform->sleep(pacer_wait(&pacer));
            continue;
        }
        news_t news = platform->poll(platform->context);
        if (news.closed)
            break;
        if (news.interrupted || pacer.slept)
            handhold_pause(loop.game);
        loop.uncovered = news.uncovered || pacer.slept;
        play_ticks(&loop, due);
        feed_sound(&loop);
        if (!sized.size_is_fixed)
            fit_picture(&loop);
        show(&loop);
    }
    return picture_destroy_game(&loop.picture, loop.game);
}

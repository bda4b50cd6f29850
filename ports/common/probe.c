#include "common/probe.h"

#include "base/version.h"
#include "common/machine.h"
#include "common/pacer.h"
#include "common/picture.h"
#include "common/probe_screen.h"
#include "input/sources.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PATIENCE_TICKS = 15 * HANDHOLD_TICKS_PER_SECOND,
    BEEP_SAMPLES = HANDHOLD_SAMPLES_PER_SECOND / 10,
    BEEP_PERIOD = 48,
    BEEP_LOUDNESS = 500,
};

static void describe(const platform_t *platform, const profile_t *profile, buffer_t *text)
{
    machine_describe(text);
    machine_describe_cpu(text);
    buffer_printf(text, "profile: %s\n", profile->name);
    platform->describe(platform->context, text);
}

void probe_print(const platform_t *platform, const profile_t *profile)
{
    buffer_t text = {0};
    describe(platform, profile, &text);
    printf("Handhold " HANDHOLD_VERSION " probe\n%s", text.data ? (char *)text.data : "");
    (void)fflush(stdout);
    buffer_free(&text);
}

/* A triangle wave that dies away. */
static void beep(const platform_t *platform)
{
    if (platform->queued(platform->context) != 0)
        return;
    int16_t samples[BEEP_SAMPLES];
    for (int i = 0; i < BEEP_SAMPLES; i++) {
        int wave = abs((i + BEEP_PERIOD / 4) % BEEP_PERIOD - BEEP_PERIOD / 2) - BEEP_PERIOD / 4;
        samples[i] = (int16_t)(wave * BEEP_LOUDNESS * (BEEP_SAMPLES - i) / BEEP_SAMPLES);
    }
    platform->queue(platform->context, samples, BEEP_SAMPLES);
}

static void print_press(const char *control, uint32_t pressed)
{
    printf("pressed: %s%s", control, pressed ? " =" : "");
    for (int button = 0; button < HANDHOLD_BUTTON_COUNT; button++)
        if (pressed & HANDHOLD_BIT(button))
            printf(" %s", profile_role_name(button));
    printf("\n");
    (void)fflush(stdout);
}

static void watch_buttons(const platform_t *platform, probe_view_t *view, const canvas_t *picture,
                          int32_t ticks)
{
    pacer_t pacer = pacer_start(platform->microseconds());
    for (view->ticks_left = PATIENCE_TICKS; ticks != 0 && view->ticks_left > 0;) {
        int due = pacer_advance(&pacer, platform->microseconds());
        if (due == 0) {
            platform->sleep(pacer_wait(&pacer));
            continue;
        }
        news_t news = platform->poll(platform->context);
        uint32_t held = view->input.buttons;
        view->input = platform->read_input(platform->context);
        view->input.buttons |= source_menu_buttons(view->input.keys);
        view->ticks_left -= due;
        ticks -= ticks > 0;
        if (news.control[0]) {
            memcpy(view->control, news.control, sizeof view->control);
            print_press(news.control, view->input.buttons & ~held);
            beep(platform);
            view->ticks_left = PATIENCE_TICKS;
        }
        if (news.closed)
            return;
        probe_screen_draw(view, picture);
        platform->show(platform->context, picture);
    }
}

bool probe_run(const platform_t *platform, const profile_t *profile, int32_t ticks)
{
    (void)platform->poll(platform->context); /* controllers may arrive as events */
    probe_print(platform, profile);
    canvas_t picture = picture_create(
        scaling_picture_for(platform->screen_size(platform->context), HANDHOLD_RESOLUTION_LOW));
    if (!picture.pixels)
        return false;
    buffer_t found = {0};
    platform->describe(platform->context, &found);
    probe_view_t view = {.found = found.data ? (char *)found.data : ""};
    font_init(&view.font);
    watch_buttons(platform, &view, &picture, ticks);
    buffer_free(&found);
    free(picture.pixels);
    return true;
}

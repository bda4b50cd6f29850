/* The ending of a level whose card has one: the camera leaves the runner and circles the summit. */
#include "screens/menus.h"
#include "screens/steps.h"
#include "show/clock_text.h"
#include "ui/print.h"

enum {
    CAPTION_TICKS = 5 * TICKS_PER_SECOND,
    CAPTION_GAP_TICKS = TICKS_PER_SECOND / 2,
    CAPTIONS = 3,
    OPENING_TICKS = 2 * TICKS_PER_SECOND, /* before any caption, and before it can be skipped */
    ENDING_TICKS = OPENING_TICKS + CAPTIONS * CAPTION_TICKS + TICKS_PER_SECOND,
    BAR_HEIGHT = 3 * PEN_LINE_HEIGHT + 4,
    MARGIN = 8,
};

#define FARTHEST (2400 * FIX_ONE)
#define WHOLE_TURN TURN_DEG(140)
#define LAST_PITCH TURN_DEG(-6)
#define LAST_TILT TURN_DEG(-20) /* down from the runner, to show what was climbed */

static fix16_t eased(int32_t ticks, int32_t length)
{
    return fix_smoothstep(int_min(ticks, length) * FIX_ONE / length);
}

static viewpoint_t view_ending(screens_t *screens)
{
    const sim_t *sim = &screens->session->play.sim;
    viewpoint_t view = sim->camera.view;
    fix16_t progress = eased(screens_ticks(screens), ENDING_TICKS);
    fix16_t away = fix_mul(progress, progress);
    fix16_t nearest = fix_mul(sim->camera.distance, sim->camera.arm_share);
    vec3_t pivot = vec3_along(view.eye, vec3_from_angles(view.yaw, view.pitch), nearest);
    view.yaw += (angle_t)fix_mul(WHOLE_TURN, progress);
    view.pitch = fix_lerp(view.pitch, LAST_PITCH, progress);
    vec3_t arm =
        vec3_scale(vec3_from_angles(view.yaw, view.pitch), -fix_lerp(nearest, FARTHEST, away));
    view.eye = trace_sweep(&screens->session->play.loaded->level, shape_sphere(VIEWPOINT_CLEARANCE),
                           pivot, arm)
                   .end;
    view.pitch += fix_mul(LAST_TILT, away);
    return view;
}

static void tick_ending(screens_t *screens)
{
    session_tick_attempt(screens->session, &(input_t){0});
    screens->changed = true;
    if (screens_ticks(screens) >= ENDING_TICKS ||
        (screens_ticks(screens) >= OPENING_TICKS &&
         (screen_confirmed(screens) || screen_cancelled(screens)))) {
        screens_pop(screens);
        screens_push(screens, &results_screen);
        stage_cut(screens->session->play.stage);
    }
}

static void write_caption(const screens_t *screens, int index, char text[CONFIG_TEXT_SIZE])
{
    const sim_t *sim = &screens->session->play.sim;
    char time[CLOCK_TEXT_SIZE];
    clock_format(sim->race.ticks, time);
    fix16_t height = race_height(&screens->session->play.loaded->level, sim->player.position.z);
    int metres = (height >> FIX_BITS) / UNITS_PER_METRE;
    if (index == 0)
        (void)snprintf(text, CONFIG_TEXT_SIZE, "%s", screens->session->card.ending);
    else if (index == 1 && metres > 0)
        (void)snprintf(text, CONFIG_TEXT_SIZE, "%d metres, in %s", metres, time);
    else
        (void)snprintf(text, CONFIG_TEXT_SIZE, "%s", index == 1 ? time : "Thank you for playing");
}

static void draw_ending(screens_t *screens, const pen_t *pen)
{
    int32_t ticks = screens_ticks(screens);
    int bar = fix_mul(BAR_HEIGHT, eased(ticks, OPENING_TICKS));
    pen_fill(pen, (rect_t){0, 0, pen->width + 1, bar / 2}, COLOUR_INK);
    pen_fill(pen, (rect_t){0, pen->height - bar, pen->width + 1, bar + 1}, COLOUR_INK);

    int index = (ticks - OPENING_TICKS) / CAPTION_TICKS;
    if (ticks < OPENING_TICKS || index >= CAPTIONS ||
        (ticks - OPENING_TICKS) % CAPTION_TICKS < CAPTION_GAP_TICKS)
        return;
    char text[CONFIG_TEXT_SIZE];
    write_caption(screens, index, text);
    rect_t place = print_measure(pen, text, pen->width - 2 * MARGIN);
    place.height = int_min(place.height, BAR_HEIGHT);
    place.x = (pen->width - place.width) / 2;
    place.y = pen->height - (BAR_HEIGHT + place.height) / 2 + 2;
    print_wrapped(pen, place, text, index == 0 ? COLOUR_PAPER : COLOUR_GOLD);
}

const screen_t ending_screen = {
    .tick = tick_ending, .draw = draw_ending, .view = view_ending, .has_theme = true};

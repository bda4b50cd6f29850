#include "play/demo.h"

#include <stdlib.h>
#include <string.h>

enum {
    COLUMNS = 6,
    SPACING = 4000, /* of the scenes, which the fog then hides from each other */
};

#define DISTANCE F16(185)
#define CLOSE_DISTANCE F16(92)
#define CLOSE_BEARING ANGLE_DEG(118)
#define PITCH TURN_DEG(-13)
#define HALF_HIGH F16(0.56) /* of the picture, at a distance of 1 */
#define AIM_HEIGHT F16(34)
#define FOLLOW F16(0.22)

static int origin_of(int plan, int axis)
{
    return axis == 0   ? (plan % COLUMNS - COLUMNS / 2) * SPACING
           : axis == 1 ? -(plan / COLUMNS) * SPACING
                       : 0;
}

static void write_block(buffer_t *map, const demo_block_t *block, int plan)
{
    buffer_printf(map, "{\n");
    for (int side = 0; side < 6; side++) {
        const int axis = side / 2, is_high = side % 2;
        for (int corner = 0; corner < 3; corner++) {
            int point[3] = {0};
            point[axis] = origin_of(plan, axis) + (is_high ? block->high : block->low)[axis];
            point[(axis + (is_high ? 3 - corner : corner)) % 3] += corner > 0;
            buffer_printf(map, "( %d %d %d ) ", point[0], point[1], point[2]);
        }
        buffer_printf(map, "%s 0 0 0 1 1\n",
                      axis == 2 && strcmp(block->texture, "stone") == 0 ? "stone_flags"
                                                                        : block->texture);
    }
    buffer_printf(map, "}\n");
}

static void write_line(buffer_t *map, int plan)
{
    for (int end = 0; end < 2; end++) {
        const int16_t *point = demo_plans[plan].line[end];
        buffer_printf(
            map, "{\n\"classname\" \"%s\"\n\"%s\" \"line%d\"\n\"origin\" \"%d %d %d\"\n}\n",
            end ? "path_corner" : demo_plans[plan].line_class, end ? "targetname" : "target", plan,
            origin_of(plan, 0) + point[0], origin_of(plan, 1) + point[1], point[2]);
    }
}

static void write_map(buffer_t *map)
{
    buffer_printf(map,
                  "{\n\"classname\" \"worldspawn\"\n\"fog_start\" \"900\"\n\"fog_end\" \"2000\"\n");
    for (int plan = 0; plan < demo_plan_count; plan++)
        for (int i = 0; i < DEMO_MAX_BLOCKS && demo_plans[plan].blocks[i].texture; i++)
            write_block(map, &demo_plans[plan].blocks[i], plan);
    buffer_printf(map, "}\n{\n\"classname\" \"info_player_start\"\n\"origin\" \"0 0 24\"\n}\n");
    for (int plan = 0; plan < demo_plan_count; plan++)
        if (demo_plans[plan].line_class)
            write_line(map, plan);
}

static void resize_sessions_stage(const session_t *session, int width, int height)
{
    if (session->play.stage &&
        stage_resize(session->play.stage, width, height, &session->home->faults))
        stage_cut(session->play.stage);
}

demo_t *demo_create(session_t *session)
{
    home_t *home = session->home;
    demo_t *demo = calloc(1, sizeof *demo);
    if (!demo)
        return NULL;
    *demo = (demo_t){
        session, {.tuning = tuning_default()}, CANVAS_MIN_SIDE, CANVAS_MIN_SIDE, .plan = 0};
    resize_sessions_stage(session, CANVAS_MIN_SIDE, CANVAS_MIN_SIDE);
    buffer_t map = {0};
    write_map(&map);
    play_t *play = &demo->play;
    if (!map.failed)
        play->loaded =
            loaded_level_make("moves", (const char *)map.data, &home->places, &home->faults);
    buffer_free(&map);
    if (play->loaded)
        play->stage =
            play_create_stage(play->loaded, &home->places,
                              &(picture_format_t){demo->width, demo->height, 1}, &home->faults);
    if (!play->stage) {
        demo_destroy(demo);
        return NULL;
    }
    stage_extras(play->stage)->scarf = stage_extras(session->play.stage)->scarf;
    demo_choose(demo, 0);
    return demo;
}

void demo_destroy(demo_t *demo)
{
    if (!demo)
        return;
    script_free(&demo->script);
    stage_destroy(demo->play.stage);
    loaded_level_free(demo->play.loaded);
    resize_sessions_stage(demo->session, demo->session->format.width, demo->session->format.height);
    free(demo);
}

static void start_over(demo_t *demo)
{
    play_t *play = &demo->play;
    const vec3_t feet =
        vec3(origin_of(demo->plan, 0) * FIX_ONE, origin_of(demo->plan, 1) * FIX_ONE, 0);
    sim_start(&play->sim, &play->loaded->level, &play->tuning);
    sim_place(&play->sim, &play->loaded->level, &play->tuning, feet, 0);
    play_jump_cut(play);
    demo->script.next_line = 0;
    demo->script.ticks_played_of_line = 0;
    demo->aim = vec3_raised(feet, AIM_HEIGHT);
}

void demo_choose(demo_t *demo, int plan)
{
    demo->plan = plan;
    script_free(&demo->script);
    (void)script_parse(&demo->script, demo_plans[plan].title, demo_plans[plan].script,
                       &demo->session->home->faults);
    start_over(demo);
}

void demo_tick(demo_t *demo)
{
    const player_t *player = &demo->play.sim.player;
    if ((int32_t)demo->play.sim.ticks >= demo->script.ticks)
        start_over(demo);
    demo->input = script_next(&demo->script);
    play_tick(&demo->play, &demo->input);
    /* It looks a little ahead, to make up for following late. */
    vec3_t ahead =
        vec3_along(vec3_raised(player->position, AIM_HEIGHT), player->velocity,
                   fix_mul(player->time_scale, demo->is_close_up ? F16(0.02) : F16(0.09)));
    demo->aim = vec3_lerp(demo->aim, ahead, FOLLOW);
}

void demo_draw(demo_t *demo, const pen_t *pen, rect_t place)
{
    const canvas_t *whole = &pen->canvas;
    const int x = place.x * pen->dot, y = place.y * pen->dot;
    canvas_t canvas = {NULL, place.width * pen->dot, place.height * pen->dot, whole->pitch};
    if (x < 0 || y < 0 || x + canvas.width > whole->width || y + canvas.height > whole->height ||
        int_min(canvas.width, canvas.height) < CANVAS_MIN_SIDE)
        return;
    if ((canvas.width != demo->width || canvas.height != demo->height) &&
        !stage_resize(demo->play.stage, canvas.width, canvas.height, &(report_t){.quiet = true}))
        return;
    demo->width = canvas.width;
    demo->height = canvas.height;
    canvas.pixels = canvas_row(whole, y) + x;
    viewpoint_t view = {.yaw = demo->is_close_up
                                   ? CLOSE_BEARING
                                   : ANGLE_DEG(1) * (angle_t)demo_plans[demo->plan].bearing,
                        .pitch = PITCH,
                        .fov = 2 * angle_atan2(HALF_HIGH * place.width / place.height, FIX_ONE)};
    view.eye = vec3_along(demo->aim, vec3_from_angles(view.yaw, view.pitch),
                          demo->is_close_up ? -CLOSE_DISTANCE : -DISTANCE);
    stage_draw(demo->play.stage, &demo->play.sim, &(stage_view_t){.viewpoint = &view}, &canvas);
}

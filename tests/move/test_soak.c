/* Seeded random input over whole levels. The body and the eye must never be inside a solid, and
 * from any state there must be a way back to control.
 *
 *   SOAK_TICKS  ticks on each level
 *   SOAK_ONLY   a pattern for the tests' names
 *   SOAK_SEED   another sequence
 *   HANDHOLD_MAPS  a folder of folders of .map files, which are played too */
#include "math/random.h"
#include "play/play.h"
#include "sim/check.h"
#include "support/map_text.h"
#include "support/unit.h"

#include <glob.h>

#define DEFAULT_TICKS 100000
#define VISIT_TICKS 600 /* before the runner is put somewhere else */
#define RECOVERY_TICKS (30 * TICKS_PER_SECOND)

#define PICTURE_TICKS 97
#define PICTURE_SIDE 32

/* A sealed room with walls one unit thick, in the last corner of the world. */
#define CELL_MAP BUILD_FOLDER "/tests/move/cell.map"
#define CELL_SIDE 700
#define LAST_CORNER (LEVEL_EXTENT - CELL_SIDE - 1)

static int cell_corner;

typedef struct {
    const char *name;
    const level_t *level;
    tuning_t tuning;
    sim_t sim;
    uint32_t random, visits;
    input_t input;
    long ticks_in[STATE_COUNT], ticks_carried, crushes;
    stage_t *stage; /* may be NULL */
    bool in_cell;
} soak_t;

static bool one_in(soak_t *soak, int32_t count)
{
    return random_between(&soak->random, 1, count) == 1;
}

static int8_t random_axis(soak_t *soak)
{
    return (int8_t)(one_in(soak, 4) ? random_between(&soak->random, INT8_MIN, INT8_MAX)
                                    : random_between(&soak->random, -1, 1) * INPUT_AXIS_MAX);
}

/* Held for a while, as a person's would be; noise on every tick would never reach a sprint. */
static void change_input(soak_t *soak)
{
    static const struct {
        uint16_t button;
        int32_t ticks_up, ticks_down;
    } HABITS[] = {
        {BUTTON_JUMP, 25, 12}, {BUTTON_GRAB, 120, 10},  {BUTTON_DUCK, 140, 15},
        {BUTTON_AIM, 400, 30}, {BUTTON_SPRINT, 90, 90}, {BUTTON_RECENTER, 600, 12},
    };
    input_t *input = &soak->input;
    if (one_in(soak, 45)) {
        bool ahead = one_in(soak, 2);
        input->move_right = (int8_t)(ahead ? 0 : random_axis(soak));
        input->move_forward = (int8_t)(ahead ? INPUT_AXIS_MAX : random_axis(soak));
    }
    if (one_in(soak, input->look_right || input->look_up ? 10 : 80)) {
        input->look_right = (int8_t)(one_in(soak, 2) ? random_axis(soak) : 0);
        input->look_up = (int8_t)(one_in(soak, 4) ? random_axis(soak) : 0);
    }
    input->turn_right = (int16_t)(one_in(soak, 500) ? random_next(&soak->random) : 0);
    input->turn_up = (int16_t)(one_in(soak, 900) ? random_next(&soak->random) : 0);
    for (size_t i = 0; i < COUNT_OF(HABITS); i++)
        if (one_in(soak,
                   input->buttons & HABITS[i].button ? HABITS[i].ticks_down : HABITS[i].ticks_up))
            input->buttons ^= HABITS[i].button;
}

static void complain(const soak_t *soak, const sim_t *sim, const char *fault)
{
    const player_t *player = &sim->player;
    fail_msg("%s: %s, at tick %u in state %s at %.3f %.3f %.3f", soak->name, fault,
             (unsigned)sim->ticks, state_name(player->state), fix16_to_dbl(player->position.x),
             fix16_to_dbl(player->position.y), fix16_to_dbl(player->position.z));
}

static bool is_in_cell(vec3_t point)
{
    const fix16_t middle = (cell_corner + CELL_SIDE / 2) * FIX_ONE;
    return vec3_is_near(point, vec3(middle, middle, middle), F16(CELL_SIDE / 2.0));
}

static void show(const soak_t *soak)
{
    pixel_t pixels[PICTURE_SIDE * PICTURE_SIDE];
    stage_tick(soak->stage, &soak->sim, &soak->tuning, NULL);
    if (soak->sim.ticks % PICTURE_TICKS == 0)
        stage_draw(soak->stage, &soak->sim, &(stage_view_t){0},
                   &(canvas_t){pixels, PICTURE_SIDE, PICTURE_SIDE, PICTURE_SIDE});
}

static void soak_tick(soak_t *soak)
{
    const player_t *player = &soak->sim.player;
    sim_tick(&soak->sim, soak->level, &soak->tuning, &soak->input);
    soak->ticks_in[player->state]++;
    const char *field = sim_find_fault(&soak->sim, soak->level);
    if (field)
        complain(soak, &soak->sim, field);
    terrain_room_t room;
    const terrain_t terrain = sim_terrain(&room, &soak->sim, soak->level);
    soak->ticks_carried += player->ride.mover != MOVER_NONE;
    soak->crushes += soak->in_cell && soak->sim.race.events & RACE_TELEPORTED;
    if (!terrain_fits(&terrain, shape_capsule(soak->tuning.body.radius, player->height),
                      player->position))

        complain(soak, &soak->sim, "the body is inside a solid");
    if (!terrain_fits(&terrain, shape_sphere(VIEWPOINT_CLEARANCE), soak->sim.camera.view.eye))
        complain(soak, &soak->sim, "the eye is inside a solid");
    if (soak->in_cell && !(is_in_cell(player->position) && is_in_cell(soak->sim.camera.view.eye)))
        complain(soak, &soak->sim, "the runner or the eye has gone through a wall");
    if (soak->stage)
        show(soak);
}

/* Ducking lets go of everything but a climb, which grab ends. Then the runner must come to where
 * a jump works: on the ground, or wedged in a cleft. */
static void check_way_back_to_control(const soak_t *soak)
{
    sim_t sim = soak->sim;
    for (int tick = 0; tick < RECOVERY_TICKS; tick++) {
        if (sim.player.state == STATE_GROUND || sim.player.state == STATE_CROUCH ||
            sim.player.grace_ticks > 0)
            return;
        uint16_t button = sim.player.state == STATE_CLIMB ? BUTTON_GRAB : BUTTON_DUCK;
        input_t input = {.buttons = tick % 200 == 0 ? 0 : button};
        sim_tick(&sim, soak->level, &soak->tuning, &input);
    }
    complain(soak, &sim, "there is no way back to control");
}

/* Chance alone would hardly ever put the reticle on anything. */
static void go_and_aim_at(soak_t *soak, vec3_t point)
{
    vec3_t feet = vec3_along(point, vec3_from_yaw(random_next(&soak->random)), F16(300));
    sim_place(&soak->sim, soak->level, &soak->tuning, feet, vec3_yaw(vec3_sub(point, feet)));
    soak->sim.camera.view.pitch = vec3_pitch(vec3_sub(point, soak->sim.camera.pivot));
    soak->input = (input_t){.buttons = BUTTON_AIM};
}

/* Beside a brush that is picked at random, facing it, so that the whole level gets its turn. */
static void go_elsewhere(soak_t *soak)
{
    const level_t *level = soak->level;
    const entity_t *entity = &level->entities.items[soak->visits++ % level->entities.count];
    if (entity->kind == ENTITY_TARGET || entity->kind == ENTITY_DRONE) {
        go_and_aim_at(soak, entity->origin);
        return;
    }
    if (entity->kind == ENTITY_BAR || entity->kind == ENTITY_ZIPLINE) {
        const vec3_t middle = vec3_lerp(entity->origin, entity->vector, FIX_HALF);
        sim_place(&soak->sim, level, &soak->tuning, middle, random_next(&soak->random));
        soak->sim.player.position = vec3_raised(middle, -soak->tuning.body.height);
        soak->input = (input_t){0};
        return;
    }
    const box_t *bounds =
        &level->brushes.items[random_between(&soak->random, 0, (int32_t)level->brushes.count - 1)]
             .bounds;
    vec3_t feet;
    for (int i = 0; i < 3; i++)
        feet.axis[i] = random_between(&soak->random, bounds->min.axis[i] - (i < 2 ? F16(128) : 0),
                                      bounds->max.axis[i] + F16(128));
    vec3_t middle = vec3_lerp(bounds->min, bounds->max, FIX_HALF);
    sim_place(&soak->sim, level, &soak->tuning, feet, vec3_yaw(vec3_sub(middle, feet)));
}

static void go_elsewhere_in_cell(soak_t *soak)
{
    vec3_t feet;
    do
        for (int i = 0; i < 3; i++)
            feet.axis[i] = cell_corner * FIX_ONE + random_between(&soak->random, 0, F16(CELL_SIDE));
    while (!trace_fits(soak->level, shape_capsule(F16(17), F16(97)), feet));
    sim_place(&soak->sim, soak->level, &soak->tuning, feet, random_next(&soak->random));
}

/* Any values within the keys' ranges must be safe together, and the ends are the likeliest not to
 * be. */
static void scramble_tuning(soak_t *soak)
{
    enum {
        ALL_LOW,
        ALL_HIGH,
        ALL_AT_AN_END,
        MIXED = ALL_AT_AN_END + 4,
        KIND_COUNT = MIXED + 4,
    };
    int32_t kind = random_between(&soak->random, 0, KIND_COUNT - 1);
    soak->tuning = tuning_default();
    for (size_t i = 0; i < tuning_table.count; i++) {
        const config_key_t *key = &tuning_table.keys[i];
        /* A move that is switched off tests nothing. */
        if (key->kind == CONFIG_SWITCH ? !one_in(soak, 12) : kind >= MIXED && !one_in(soak, 3))
            continue;
        bool low = kind == ALL_LOW || (kind != ALL_HIGH && one_in(soak, 2));
        config_put(key, &soak->tuning,
                   kind >= MIXED && one_in(soak, 2)
                       ? random_between(&soak->random, key->low, key->high)
                   : low ? key->low
                         : key->high);
    }
}

static void soak_level(soak_t *soak, const char *name, bool scrambles)
{
    report_t report = {.quiet = true};
    places_t places;
    listing_t listing;
    assert_true(places_find_data(&places, BUILD_FOLDER "/data", &report));
    assert_true(catalogue_find(&listing, &places, name, &report));
    loaded_level_t *loaded =
        loaded_level_open(&listing, &places, &(compile_options_t){.fast = true}, &report);
    if (!loaded) {
        fail_msg("%s", report.first_error);
        return;
    }
    *soak = (soak_t){name, &loaded->level, tuning_default(),
                     .random = (uint32_t)case_count("SOAK_SEED", 1)};
    soak->in_cell = strcmp(name, CELL_MAP) == 0;
    sim_start(&soak->sim, soak->level, &soak->tuning);
    if (scrambles) {
        soak->stage = stage_create(
            soak->level, &(render_options_t){PICTURE_SIDE, PICTURE_SIDE, .threads = 1}, &report);
        stage_reset(soak->stage, &soak->sim, &soak->tuning);
    }

    long ticks = case_count("SOAK_TICKS", DEFAULT_TICKS);
    for (long tick = 1; tick <= ticks; tick++) {
        change_input(soak);
        soak_tick(soak);
        if (tick % VISIT_TICKS != 0)
            continue;
        if (scrambles)
            scramble_tuning(soak);
        else
            check_way_back_to_control(soak);
        (soak->in_cell ? go_elsewhere_in_cell : go_elsewhere)(soak);
        if (soak->stage)
            stage_reset(soak->stage, &soak->sim, &soak->tuning);
    }
    print_message("%s: %ld ticks:", name, ticks);
    for (int state = 0; state < STATE_COUNT; state++)
        print_message(" %s=%ld", state_name((state_t)state), soak->ticks_in[state]);
    print_message(" carried=%ld crushes=%ld\n", soak->ticks_carried, soak->crushes);
    stage_destroy(soak->stage);
    loaded_level_free(loaded);
}

static void the_gym_is_safe_and_shows_every_state(void **unused)
{
    (void)unused;
    soak_t soak;
    soak_level(&soak, "gym", false);
    for (int state = 0; state < STATE_COUNT; state++)
        if (soak.ticks_in[state] == 0)
            fail_msg("%s was never reached", state_name((state_t)state));
}

static void the_yard_is_safe(void **unused)
{
    (void)unused;
    soak_t soak;
    soak_level(&soak, "yard", false);
}

static void any_tuning_is_safe(void **unused)
{
    (void)unused;
    soak_t soak;
    soak_level(&soak, "gym", true);
}

/* They sweep through the walls, the rocks and each other. */
static void add_cell_movers(buffer_t *map, point_t corner)
{
    static const struct {
        const char *keys, *texture;
        double low[3], high[3];
    } MOVERS[] = {
        {"'func_rotating' 'speed' '50'", "climb", {60, 330, 0}, {640, 370, 90}},
        {"'func_rotating' 'speed' '-200'", "stone", {420, 120, 20}, {680, 122, 140}},
        {"'func_rotating' 'speed' '40' 'axis' 'x'", "stone", {200, 60, 200}, {330, 640, 216}},
        {"'func_rotating' 'speed' '70' 'axis' '1 2 1'", "hook", {450, 400, 60}, {650, 600, 260}},
        {"'func_pendulum' 'period' '2' 'degrees' '60' 'axis' 'y'",
         "cling",
         {80, 500, 0},
         {110, 690, 380}},
        {"'func_bobbing' 'period' '3' 'height' '150'", "stone", {500, 200, 130}, {700, 330, 150}},
        {"'func_bobbing' 'period' '2' 'height' '280' 'axis' 'x'",
         "climb",
         {300, 0, 0},
         {301, 110, 200}},
        {"'func_plat' 'height' '690' 'speed' '400' 'wait' '0.5'",
         "stone",
         {0, 0, 680},
         {200, 200, 696}},
        {"'func_door' 'angle' '90' 'speed' '600' 'wait' '0.3'",
         "stone",
         {380, 400, 0},
         {400, 560, 160}},
        {"'func_crumble' 'wait' '1'", "stone", {200, 560, 0}, {360, 700, 40}},
    };
    for (size_t i = 0; i < COUNT_OF(MOVERS); i++) {
        const size_t keys_at = map->size;
        buffer_printf(map, "}\n{\n'classname' %s\n", MOVERS[i].keys);
        for (size_t at = keys_at; at < map->size; at++)
            map->data[at] = map->data[at] == '\'' ? '"' : map->data[at];
        const double *low = MOVERS[i].low, *high = MOVERS[i].high;
        map_box(map, point_add(corner, point(low[0], low[1], low[2])),
                point_add(corner, point(high[0], high[1], high[2])), MOVERS[i].texture);
    }
}

static void write_cell(bool has_movers)
{
    static const char *const textures[] = {"hook", "stone", "climb", "cling", "hook", "climb"};
    cell_corner = LAST_CORNER - (has_movers ? CELL_SIDE : 0);
    const point_t corner = point(cell_corner, cell_corner, cell_corner);
    buffer_t map = map_begin("");
    for (int side = 0; side < 6; side++) {
        point_t low = point(-1, -1, -1), high = point(CELL_SIDE + 1, CELL_SIDE + 1, CELL_SIDE + 1);
        low.axis[side / 2] = side % 2 ? CELL_SIDE : -1;
        high.axis[side / 2] = low.axis[side / 2] + 1;
        map_box(&map, point_add(corner, low), point_add(corner, high), textures[side]);
    }
    /* Shelves along the walls, to be pulled up onto, and rocks to be wedged among. */
    uint32_t seed = 1;
    for (int i = 1; i <= 6; i++) {
        map_box(&map, point_add(corner, point(0, 0, i * 100)),
                point_add(corner, point(i * 8, CELL_SIDE, i * 100 + 2)), "stone");
        map_rock(&map, &seed, point_add(corner, point(i * 95, random_real(&seed, 120, 580), 110)),
                 60);
    }
    if (has_movers)
        add_cell_movers(&map, corner);
    char start[128];
    (void)snprintf(start, sizeof start,
                   "{\n\"classname\" \"info_player_start\"\n\"origin\" \"%d %d %d\"\n}\n",
                   cell_corner + 350, cell_corner + 350, cell_corner + 350);
    map_end(&map, start);
    assert_true(file_write(CELL_MAP, map.data, map.size, &(report_t){0}));
    buffer_free(&map);
}

static void no_tuning_gets_through_a_thin_wall(void **unused)
{
    (void)unused;
    soak_t soak;
    write_cell(false);
    soak_level(&soak, CELL_MAP, true);
}

static void no_mover_pushes_the_runner_into_a_solid_or_through_a_wall(void **unused)
{
    (void)unused;
    soak_t soak;
    write_cell(true);
    soak_level(&soak, CELL_MAP, false);
    assert_true(soak.ticks_carried > 0 && soak.crushes > 0);
}

static void the_fastest_look_and_a_flick_of_the_mouse_do_not_wrap_round(void **unused)
{
    (void)unused;
    tuning_t tuning = tuning_default();
    camera_t camera = {0};
    tuning.camera.pitch_speed = F16(900);
    tuning.aim.look_speed = F16(2);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        camera_steer(&camera, &(player_t){.state = STATE_AIM},
                     &(input_t){.look_up = INPUT_AXIS_MAX, .turn_up = INT16_MAX}, &tuning);
        assert_true(camera.view.pitch > TURN_DEG(70));
    }
}

static void other_maps_are_safe(void **unused)
{
    (void)unused;
    const char *folder = getenv("HANDHOLD_MAPS");
    char pattern[FILE_MAX_PATH];
    glob_t maps = {0};
    if (!folder || !file_path(pattern, "%s/*/*.map", folder) || glob(pattern, 0, NULL, &maps) != 0)
        skip();
    for (size_t i = 0; i < maps.gl_pathc; i++) {
        soak_t soak;
        soak_level(&soak, maps.gl_pathv[i], false);
    }
    globfree(&maps);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gym_is_safe_and_shows_every_state),
        cmocka_unit_test(the_yard_is_safe),
        cmocka_unit_test(any_tuning_is_safe),
        cmocka_unit_test(no_tuning_gets_through_a_thin_wall),
        cmocka_unit_test(no_mover_pushes_the_runner_into_a_solid_or_through_a_wall),
        cmocka_unit_test(the_fastest_look_and_a_flick_of_the_mouse_do_not_wrap_round),
        cmocka_unit_test(other_maps_are_safe),
    };
    cmocka_set_test_filter(getenv("SOAK_ONLY"));
    return cmocka_run_group_tests(tests, NULL, NULL);
}

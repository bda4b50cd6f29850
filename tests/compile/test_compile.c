/* The map compiler: what it reads, what it makes of it, and what it refuses. */
#include "compile/compile.h"
#include "level/trace.h"
#include "math/random.h"
#include "support/map_text.h"
#include "support/unit.h"

#define WORLD "{\n\"classname\" \"worldspawn\"\n"
#define START "{\n\"classname\" \"info_player_start\"\n\"origin\" \"8 8 88\"\n}\n"

/* A cube from 0 to 64, as eight lines. */
#define CUBE(look)                                                                           \
    "{\n( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) " look "\n( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) " look         \
    "\n( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) " look "\n( 64 64 64 ) ( 64 65 64 ) ( 65 64 64 ) " look \
    "\n( 64 64 64 ) ( 65 64 64 ) ( 64 64 65 ) " look                                         \
    "\n( 64 64 64 ) ( 64 64 65 ) ( 64 65 64 ) " look "\n}\n"
#define PLAIN "stone 0 0 0 1 1"

static report_t report;
static level_t level;

static bool compile(const char *text, const compile_options_t *options, buffer_t *lvl)
{
    report = (report_t){.quiet = true};
    *lvl = (buffer_t){0};
    return compile_text("a.map", text, options, lvl, &report);
}

static void load(const char *text)
{
    buffer_t lvl;
    if (!compile(text, &(compile_options_t){.fast = true}, &lvl))
        fail_msg("%s", report.first_error);
    level_close(&level);
    assert_true(level_open(&level, "a.lvl", lvl.data, lvl.size, &report));
    buffer_free(&lvl);
}

static void load_built(buffer_t *map, const char *entities, bool fast)
{
    map_end(map, entities);
    level_close(&level);
    map_compile(&level, map, fast);
}

static void assert_same_level(const char *text, const char *other)
{
    buffer_t a, b;
    assert_true(compile(text, &(compile_options_t){.threads = 1}, &a));
    if (!compile(other, &(compile_options_t){.threads = 3}, &b))
        fail_msg("%s", report.first_error);
    assert_int_equal(a.size, b.size);
    assert_memory_equal(a.data, b.data, a.size);
    buffer_free(&a);
    buffer_free(&b);
}

static void assert_refused(const char *text, const char *place, const char *cause)
{
    buffer_t lvl;
    assert_false(compile(text, &(compile_options_t){.fast = true}, &lvl));
    assert_contains(report.first_error, place);
    assert_contains(report.first_error, cause);
}

static bool is_solid(int x, int y, int z)
{
    return !trace_fits(&level, shape_ray(), vec3(x * FIX_ONE, y * FIX_ONE, z * FIX_ONE));
}

static double seen_area(void)
{
    double area = 0;
    for (uint32_t i = 0; i < level.faces.count; i++) {
        const face_t *face = &level.faces.items[i];
        point_t corners[LEVEL_MAX_FACE_CORNERS];
        for (uint32_t j = 0; j < face->corner_count; j++) {
            vec3_t v = level.vertices.items[level.corners.items[face->first_corner + j]];
            corners[j] = point_scale(point(v.x, v.y, v.z), 1.0 / FIX_ONE);
            if (j > 1)
                area += point_length(point_cross(point_sub(corners[j], corners[0]),
                                                 point_sub(corners[j - 1], corners[0]))) /
                        2;
        }
    }
    return area;
}

TEST(test_spellings_of_one_map_give_one_level)
{
    const char *plain = WORLD CUBE(PLAIN) "}\n" START;
    assert_same_level(plain, WORLD CUBE("STONE 0 0 0 0 0") "}\n" START);
    assert_same_level(plain, WORLD CUBE("\"stone\" -0 0.0 0e3 .1e1 +1 0 0 0") "}\n" START);
    assert_same_level(plain,
                      "// Game: Quake\n" WORLD
                      "\"wad\" \"C:\\wads\\\"\n\"_x\" \"\xff//\"\n" CUBE(PLAIN " // {") "}" START);
    assert_same_level(plain, WORLD "}\n{\n\"classname\" \"func_detail\"\n" CUBE(PLAIN) "}\n" START);
}

static const surface_t *top_of_the_cube(void)
{
    for (uint32_t i = 0; i < level.surfaces.count; i++)
        if (level.surfaces.items[i].plane.normal.z == FINE_ONE)
            return &level.surfaces.items[i];
    fail();
    return level.surfaces.items;
}

TEST(test_standard_and_valve_alignments_agree)
{
    load(WORLD CUBE("stone 16 -8 90 2 0.5") "}\n" START);
    surface_t standard = *top_of_the_cube();
    assert_int_equal(standard.axis[0].y, FIX_HALF);
    assert_int_equal(standard.axis[1].x, 2 * FIX_ONE);
    assert_int_equal(standard.shift[0], 16);
    assert_int_equal(standard.shift[1], -8);
    load(WORLD CUBE("stone [ 0 1 0 16 ] [ 1 0 0 -8 ] 90 2 0.5") "}\n" START);
    assert_memory_equal(top_of_the_cube(), &standard, offsetof(surface_t, texture));
    assert_int_equal(real_round(seen_area()), 6 * 64 * 64); /* the sides' axes are degenerate */
}

/* Every face of a wedge has one alignment, whose numbers are ordinary, vast or tiny. */
static void load_wedge_aligned_at_random(uint32_t *seed)
{
    static const char *const numbers[] = {"0",    "0",    "1",     "-1",   "0.3", "1e-9",
                                          "1e-4", "4000", "4.4e7", "-9e8", "1e9", "-1e6"};
    static const char *const sides[] = {
        "( 900 0 0 ) ( 900 1 0 ) ( 900 0 1 )", "( 0 900 0 ) ( 0 900 1 ) ( 1 900 0 )",
        "( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 )", "( 0 964 0 ) ( 1 964 0 ) ( 0 964 1 )",
        "( 900 0 48 ) ( 900 1 48 ) ( 964 0 0 )"};
    const char *n[10];
    for (size_t i = 0; i < COUNT_OF(n); i++)
        n[i] = numbers[random_next(seed) % COUNT_OF(numbers)];
    buffer_t map = map_begin("");
    buffer_printf(&map, "{\n");
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        buffer_printf(&map, "%s stone [ %s %s %s %s ] [ %s %s %s %s ] 0 %s %s\n", sides[i], n[0],
                      n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9]);
    buffer_printf(&map, "}\n");
    load_built(&map, START, true);
}

TEST(test_no_alignment_loses_a_face)
{
    uint32_t seed = 1;
    for (int i = 0; i < 2000; i++) {
        load_wedge_aligned_at_random(&seed);
        assert_int_equal(real_round(seen_area()), 64 * (48 + 64 + 80) + 64 * 48);
    }
}

TEST(test_special_textures_and_classes)
{
    static const struct {
        const char *map;
        bool solid, seen;
    } cases[] = {
        {WORLD CUBE("{fence 0 0 0 1 1") "}", true, true},
        {WORLD CUBE("__TB_empty 0 0 0 1 1") "}", true, true},
        {WORLD CUBE("common/clip 0 0 0 1 1") "}", true, false},
        {WORLD CUBE("skip 0 0 0 1 1") "}", true, false},
        {WORLD CUBE("*water 0 0 0 1 1") "}", false, true},
        {WORLD CUBE("hint 0 0 0 1 1") "}", false, false},
        {WORLD "}{\"classname\" \"func_illusionary\"" CUBE(PLAIN) "}", false, true},
        {WORLD "}{\"classname\" \"func_wall\"" CUBE(PLAIN) "}", true, true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        load(cases[i].map);
        assert_int_equal(is_solid(32, 32, 32), cases[i].solid);
        assert_int_equal(level.faces.count > 0, cases[i].seen);
    }
    load(WORLD CUBE("sky1 0 0 0 1 1") "}");
    assert_int_equal(top_of_the_cube()->look, SURFACE_SHOWS_SKY);
}

TEST(test_triggers_and_omitted_layers_are_not_solid)
{
    buffer_t map = map_begin("");
    map_box(&map, point(-99, -99, -9), point(99, 99, -1), "stone");
    load_built(
        &map,
        "{\"classname\" \"trigger_finish\"" CUBE(
            PLAIN) "}"
                   "{\"classname\" \"func_group\" \"_tb_type\" \"_tb_layer\" \"_tb_id\" \"4\" "
                   "\"_tb_layer_omit_from_export\" \"1\"" CUBE(
                       PLAIN) "}"
                              "{\"classname\" \"func_wall\" \"_tb_layer\" \"4\"" CUBE(PLAIN) "}",
        true);
    assert_false(is_solid(32, 32, 32));
    assert_int_equal(level.entities.items[1].kind, ENTITY_FINISH);
    assert_int_equal(level.entities.items[1].bounds.max.z, F16(64));
}

TEST(test_hidden_faces_are_cut)
{
    buffer_t map = map_begin("");
    map_box(&map, point(0, 0, 0), point(64, 64, 64), "stone");
    map_box(&map, point(0, 0, 0), point(64, 64, 64), "climb");
    map_box(&map, point(32, 0, 0), point(128, 64, 64), "stone");
    map_box(&map, point(8, 8, 8), point(16, 16, 16), "stone");
    map_box(&map, point(8, 8, 64), point(24, 24, 80), "stone");
    load_built(&map, "", true);
    assert_int_equal(real_round(seen_area()), 4 * 128 * 64 + 2 * 64 * 64 + 4 * 16 * 16);
}

TEST(test_starts)
{
    load(WORLD CUBE(PLAIN) "}{\"classname\" \"info_player_deathmatch\" \"origin\" \"1 2 88\" "
                           "\"angle\" \"90\"}");
    assert_int_equal(level.entities.items[0].origin.z, F16(64));
    assert_int_equal(level.entities.items[0].yaw, ANGLE_QUARTER);
    load(WORLD CUBE(PLAIN) "}{\"classname\" \"info_player_deathmatch\"}" START);
    assert_int_equal(level.entities.items[0].origin.x, F16(8));
    load(WORLD CUBE(PLAIN) "}");
    assert_int_equal(level.entities.items[0].origin.z, F16(64));
    assert_contains(report.last_warning, "no info_player_start");
}

TEST(test_what_is_left_out_is_named)
{
    load(WORLD CUBE(
        PLAIN) "}" START
               "{\"classname\" \"monster\"}{\"classname\" \"door\"}{\"classname\" \"monster\"}");
    assert_int_equal(report.warnings, 1);
    assert_contains(report.last_warning, "left out: monster, door");
    load(WORLD CUBE(PLAIN) "{\n( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) " PLAIN "\n}\n}" START);
    assert_contains(report.last_warning, "a.map:11: ");
    assert_contains(report.last_warning, "no volume");
}

TEST(test_faults_name_the_line_and_the_cause)
{
    assert_refused("", "a.map:1: ", "the file ends");
    assert_refused(WORLD CUBE(PLAIN), "a.map:11: ", "the file ends");
    assert_refused(WORLD "}", "a.map:1: ", "no brushes");
    assert_refused("{\n" CUBE(PLAIN) "}", "a.map:1: ", "worldspawn");
    assert_refused(WORLD CUBE("stone 0 0 4x8 1 1") "}", "a.map:4: ", "found `4x8`");
    assert_refused(WORLD CUBE("stone 0 0 0 1 1e999") "}", "a.map:4: ", "scale");
    assert_refused(WORLD "\"sky\" \"day\n}", "a.map:3: ", "quote is not closed");
    assert_refused(WORLD "{\npatchDef2\n{", "a.map:4: ", "patchDef");
    assert_refused(WORLD "{\nbrushDef\n{", "a.map:4: ", "brushDef");
    assert_refused(WORLD "\"fog_end\" \"-5\"\n" CUBE(PLAIN) "}", "a.map:3: ", "from 1 to");
    assert_refused(WORLD CUBE(PLAIN) "}\n{\"classname\" \"trigger_kill\"}",
                   "a.map:12: ", "needs a brush");

    buffer_t map = map_begin("");
    map_box(&map, point(0, 0, 0), point(17000, 8, 8), "stone");
    map_end(&map, "");
    assert_refused((const char *)map.data, "a.map:3: ", "within 16384");
    buffer_free(&map);
}

#define THING(keys, brushes) "{\"classname\" " keys "\n" brushes "}\n"
#define WITH(entities) WORLD CUBE(PLAIN) "}\n" entities START
#define CORNER(keys) THING("\"path_corner\" \"targetname\" \"a\" " keys, "")

TEST(test_faults_of_movers_name_the_line_and_the_cause)
{
    static const struct {
        const char *map, *place, *cause;
    } FAULTS[] = {
        {WITH(THING("\"func_train\"", CUBE(PLAIN))), "a.map:12: ", "leads nowhere"},
        {WITH(THING("\"func_train\"\n\"target\" \"b\"", CUBE(PLAIN))),
         "a.map:13: ", "no point has the targetname \"b\""},
        {WITH(CORNER("\"origin\" \"0 0 0\" \"target\" \"b\"")
                  THING("\"func_train\" \"target\" \"a\"", CUBE(PLAIN))),
         "a.map:12: ", "leads nowhere"},
        {WITH(CORNER("\"origin\" \"16380 0 0\"")
                  THING("\"func_train\" \"target\" \"a\"", CUBE(PLAIN))),
         "a.map:14: ", "leaves the world"},
        {WITH(THING("\"func_plat\" \"height\" \"17000\"", CUBE(PLAIN))),
         "a.map:12: ", "leaves the world"},
        {WITH(THING("\"func_door\"\n\"speed\" \"0\"", CUBE(PLAIN))), "a.map:13: ", "of zero"},
        {WITH(THING("\"func_rotating\"\n\"axis\" \"w\"", CUBE(PLAIN))), "a.map:13: ", "x, y, z"},
        {WITH(THING("\"func_bobbing\"\n\"period\" \"0\"", CUBE(PLAIN))), "a.map:13: ", "period"},
        {WITH(THING("\"func_crumble\"", "")), "a.map:12: ", "needs a brush"},
        {WITH(THING("\"trigger_teleport\"", CUBE(PLAIN))), "a.map:12: ", "leads nowhere"},
        {WITH(THING("\"info_bar\" \"origin\" \"0 0 99\" \"target\" \"a\"", "")
                  CORNER("\"origin\" \"0 9 0\"")),
         "a.map:12: ", "of level"},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++)
        assert_refused(FAULTS[i].map, FAULTS[i].place, FAULTS[i].cause);

    buffer_t map = {0};
    buffer_printf(&map, WORLD CUBE(PLAIN) "}\n");
    for (int i = 0; i <= LEVEL_MAX_MOVERS; i++)
        buffer_printf(&map, THING("\"func_rotating\"", CUBE(PLAIN)));
    assert_refused((const char *)map.data, "a.map:2562: ", "255 movers at most");
    buffer_free(&map);
}

TEST(test_what_quake_allows_of_a_mover_is_taken)
{
    load(WITH(THING("\"func_door\"\n\"speed\" \"9999999\"", CUBE(PLAIN))
                  THING("\"trigger_once\"", "")));
    assert_int_equal(level.movers.count, 1);
    assert_contains(report.last_warning, "a.map:13: ");
}

/* The green of the light sample nearest to a point of the floor at z = 0. */
static int floor_light(int x, int y)
{
    for (uint32_t i = 0; i < level.surfaces.count; i++) {
        const surface_t *floor = &level.surfaces.items[i];
        vec3_t offset = vec3_sub(vec3(x * FIX_ONE, y * FIX_ONE, 0), floor->origin);
        int u = fix16_to_int(vec3_dot(floor->axis[0], offset)),
            v = fix16_to_int(vec3_dot(floor->axis[1], offset));
        if (floor->plane.normal.z != FINE_ONE || floor->plane.distance != 0 || u < 0 || v < 0 ||
            u >= floor->size[0] || v >= floor->size[1])
            continue;
        int half = 1 << floor->light_shift >> 1;
        int sample = ((v + half) >> floor->light_shift) * surface_light_count(floor, 0) +
                     ((u + half) >> floor->light_shift);
        return (
            int)(level.world
                         .light_colours[level.light.items[floor->first_light + (uint32_t)sample]] >>
                     8 &
                 0xff);
    }
    fail();
    return 0;
}

TEST(test_sun_shadow_occlusion_and_lamps)
{
    buffer_t map = map_begin("\"sun_angle\" \"0 45\"\n");
    map_box(&map, point(-512, -256, -16), point(512, 256, 0), "stone");
    map_box(&map, point(0, -256, 0), point(16, 256, 300), "stone");
    load_built(&map,
               "{\"classname\" \"info_player_start\" \"origin\" \"99 0 24\"}"
               "{\"classname\" \"light\" \"origin\" \"-200 200 30\" \"light\" \"150\"}",
               false);
    int sun = floor_light(300, -100), shadow = floor_light(-200, -100);
    assert_in_range(sun, 235, 255);
    assert_in_range(shadow, 130, 170);
    assert_in_range(floor_light(-400, -100), sun - 4, sun + 4);
    assert_true(floor_light(-4, -100) < shadow - 20);
    assert_true(floor_light(-200, 200) > shadow + 40);
}

TEST(test_a_zone_has_a_sun_and_a_shade_of_its_own)
{
    buffer_t map = map_begin("\"sun_angle\" \"0 45\"\n");
    for (int y = 0; y <= 2000; y += 2000) {
        map_box(&map, point(-512, y - 256, -16), point(512, y + 256, 0), "stone");
        map_box(&map, point(0, y - 256, 0), point(16, y + 256, 300), "stone");
    }
    buffer_printf(&map, "}\n{\"classname\" \"trigger_zone\" \"sun_angle\" \"180 45\" "
                        "\"shade_colour\" \"80 80 80\"\n");
    map_box(&map, point(-512, 1700, 40), point(512, 2300, 300), "trigger");
    load_built(&map, "{\"classname\" \"info_player_start\" \"origin\" \"99 0 24\"}", false);
    assert_in_range(floor_light(200, 0), 235, 255);
    assert_in_range(floor_light(-200, 0), 130, 170);
    assert_in_range(floor_light(200, 2000), 70, 90);
    assert_in_range(floor_light(-200, 2000), 235, 255);
}

TEST(test_threads_do_not_change_the_bytes)
{
    uint32_t seed = 6;
    buffer_t map = map_begin("");
    for (int i = 0; i < 80; i++)
        map_rock(&map, &seed, point_scale(random_direction(&seed), 300), 90);
    map_end(&map, "");
    assert_same_level((const char *)map.data, (const char *)map.data);
    buffer_free(&map);
}

static bool cancel_midway(void *context, const char *stage, int percent)
{
    (void)context, (void)stage;
    return percent < 5;
}

TEST(test_a_compile_can_be_cancelled)
{
    buffer_t lvl;
    assert_false(compile(WORLD CUBE(PLAIN) "}" START,
                         &(compile_options_t){.progress = cancel_midway}, &lvl));
    assert_null(lvl.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_spellings_of_one_map_give_one_level),
        cmocka_unit_test(test_standard_and_valve_alignments_agree),
        cmocka_unit_test(test_no_alignment_loses_a_face),
        cmocka_unit_test(test_special_textures_and_classes),
        cmocka_unit_test(test_triggers_and_omitted_layers_are_not_solid),
        cmocka_unit_test(test_hidden_faces_are_cut),
        cmocka_unit_test(test_starts),
        cmocka_unit_test(test_what_is_left_out_is_named),
        cmocka_unit_test(test_faults_name_the_line_and_the_cause),
        cmocka_unit_test(test_faults_of_movers_name_the_line_and_the_cause),
        cmocka_unit_test(test_what_quake_allows_of_a_mover_is_taken),
        cmocka_unit_test(test_sun_shadow_occlusion_and_lamps),
        cmocka_unit_test(test_a_zone_has_a_sun_and_a_shade_of_its_own),
        cmocka_unit_test(test_threads_do_not_change_the_bytes),
        cmocka_unit_test(test_a_compile_can_be_cancelled),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    level_close(&level);
    return failures;
}

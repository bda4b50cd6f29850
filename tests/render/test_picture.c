/* What the renderer puts in the pixels. */
#include "base/folder.h"
#include "camera/projection.h"
#include "common/png.h"
#include "math/random.h"
#include "render/effects.h"
#include "render/render.h"
#include "support/map_text.h"
#include "support/unit.h"

#define WIDTH 320
#define HEIGHT 240
#define FOLDER BUILD_FOLDER "/tests/render/pictures"
#define CHART_SIDE 48 /* texels; not a power of two */
#define CHART_CELL 8
#define FOG 0xff00ff

static const char *const folders[] = {FOLDER, "data", NULL};
static level_t room, yard;
static pixel_t pixels[2][WIDTH * HEIGHT];
static const canvas_t canvases[2] = {{pixels[0], WIDTH, HEIGHT, WIDTH},
                                     {pixels[1], WIDTH, HEIGHT, WIDTH}};
static uint32_t seed = 8;

/* A floor whose red and blue say where on it a texel is, and a wall across it. */
static int set_up(void **state)
{
    (void)state;
    report_t report = {0};
    pixel_t chart[CHART_SIDE * CHART_SIDE];
    for (int i = 0; i < CHART_SIDE * CHART_SIDE; i++)
        chart[i] = (pixel_t)((i % CHART_SIDE / CHART_CELL * 5 + 2) << 11 |
                             (i / CHART_SIDE / CHART_CELL * 5 + 2));
    assert_true(folder_make(FOLDER, &report));
    assert_true(png_save(&(canvas_t){chart, CHART_SIDE, CHART_SIDE, CHART_SIDE},
                         FOLDER "/chart.png", &report));
    buffer_t map = map_begin("\"sky\" \"none\"\n\"fog_colour\" \"255 0 255\"\n");
    map_box(&map, point(-3000, -3000, -16), point(3000, 3000, 0), "chart");
    map_box(&map, point(1000, -100, 0), point(1008, 100, 200), "stone");
    map_end(&map, "");
    map_compile(&room, &map, true);
    memset(room.world.light_colours, 0xff, sizeof room.world.light_colours);
    assert_true(level_load(&yard, BUILD_FOLDER "/data/levels/yard.lvl", &report));
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    level_close(&room);
    level_close(&yard);
    return 0;
}

static renderer_t *open_renderer(const level_t *level, int threads, bool portable)
{
    renderer_t *renderer = renderer_create(
        level, &(render_options_t){WIDTH, HEIGHT, threads, portable, folders}, &(report_t){0});
    assert_non_null(renderer);
    return renderer;
}

static int differing_pixels(void)
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += pixels[0][i] != pixels[1][i];
    return count;
}

static viewpoint_t over_the_yard(void)
{
    vec3_t eye;
    for (int i = 0; i < 3; i++)
        eye.axis[i] =
            random_between(&seed, yard.world.bounds.min.axis[i], yard.world.bounds.max.axis[i]);
    return (viewpoint_t){eye, random_next(&seed),
                         random_between(&seed, -TURN_DEG(90), TURN_DEG(90)),
                         ANGLE_DEG(random_between(&seed, 30, 130))};
}

static int chart_cell(int texel)
{
    return (texel % CHART_SIDE + CHART_SIDE) % CHART_SIDE / CHART_CELL;
}

TEST(test_texels_land_where_perspective_puts_them)
{
    renderer_t *renderer = open_renderer(&room, 1, false);
    int checked = 0;
    for (int view = 0; view < 30; view++) {
        int x = random_between(&seed, -2500, 500), y = random_between(&seed, -2500, 2500);
        const scene_t scene = {
            {vec3(x * FIX_ONE, y * FIX_ONE, random_between(&seed, F16(40), F16(80))),
             random_next(&seed), -random_between(&seed, TURN_DEG(10), TURN_DEG(89)), ANGLE_QUARTER},
            .cut = true};
        renderer_draw(renderer, &scene, &canvases[0]);
        for (int i = 0; i < 500; i++) {
            /* A texel and a half inside a cell's corner. */
            int u =
                (x + random_between(&seed, -60, 60)) / CHART_CELL * CHART_CELL + (i % 2 ? 1 : 6);
            int v = (-y + random_between(&seed, -60, 60)) / CHART_CELL * CHART_CELL +
                    (i / 2 % 2 ? 1 : 6);
            int column, row;
            vec3_t spot = vec3(u * FIX_ONE + FIX_HALF, -v * FIX_ONE - FIX_HALF, 0);
            if (!viewpoint_project(&scene.viewpoint, WIDTH, HEIGHT, spot, &column, &row) ||
                column < 0 || column >= WIDTH || row < 0 || row >= HEIGHT)
                continue;
            pixel_t pixel = pixels[0][row * WIDTH + column];
            assert_int_equal((pixel >> 11) / 5, chart_cell(u));
            assert_int_equal((pixel & 31) / 5, chart_cell(v));
            checked++;
        }
    }
    assert_true(checked > 3000);
    renderer_destroy(renderer);
}

TEST(test_far_texture_is_smooth_and_then_fog)
{
    renderer_t *renderer = open_renderer(&room, 1, false);
    ambience_t air = {FOG, F16(20000), F16(30000), 0, 0};
    scene_t scene = {
        {vec3(0, 0, F16(16000)), 0, -TURN_DEG(90), ANGLE_QUARTER}, true, .ambience = &air};
    renderer_draw(renderer, &scene, &canvases[0]);
    const pixel_t *middle = &pixels[0][HEIGHT / 2 * WIDTH + WIDTH / 2];
    for (int x = -20; x < 20; x++)
        assert_in_range(middle[x] >> 11, 12, 17);
    air = (ambience_t){0x00ff00, F16(100), F16(15000), 0, 0};
    renderer_draw(renderer, &scene, &canvases[0]);
    assert_int_equal(*middle, pixel_from_rgb(0, 255, 0));
    renderer_destroy(renderer);
}

TEST(test_every_path_and_thread_count_gives_the_same_pixels)
{
    renderer_t *plain = open_renderer(&yard, 1, true), *tuned = open_renderer(&yard, 3, false);
    for (int i = 0; i < 60; i++) {
        const scene_t scene = {over_the_yard(), .cut = i % 4 == 0};
        renderer_draw(plain, &scene, &canvases[0]);
        renderer_draw(tuned, &scene, &canvases[1]);
        assert_int_equal(differing_pixels(), 0);
    }
    renderer_destroy(plain);
    renderer_destroy(tuned);
}

TEST(test_any_size_is_filled_and_nothing_beside_it)
{
    static const int sizes[][2] = {{16, 16}, {17, 200}, {299, 17}, {240, 239}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        int width = sizes[i][0], height = sizes[i][1];
        renderer_t *renderer = renderer_create(
            &yard, &(render_options_t){width, height, 1, false, folders}, &(report_t){0});
        for (int view = 0; view < 10; view++) {
            const scene_t scene = {over_the_yard(), .cut = true, .tint = view % 2 * FIX_ONE};
            for (int j = 0; j < 2; j++) {
                memset(pixels[j], j ? 0xff : 0, sizeof pixels[j]);
                renderer_draw(renderer, &scene,
                              &(canvas_t){pixels[j] + WIDTH + 3, width, height, WIDTH});
            }
            assert_int_equal(differing_pixels(), WIDTH * HEIGHT - width * height);
        }
        renderer_destroy(renderer);
    }
}

TEST(test_painting_is_capped_and_catches_up)
{
    renderer_t *hurried = open_renderer(&yard, 1, false), *fresh = open_renderer(&yard, 1, false);
    const entity_t *start = &yard.entities.items[0];
    scene_t scene = {
        {vec3_raised(start->origin, F16(60)), start->yaw + ANGLE_HALF, 0, ANGLE_QUARTER},
        .cut = false};
    renderer_draw(hurried, &scene, &canvases[0]);
    scene.viewpoint.yaw = start->yaw;
    renderer_draw(fresh, &scene, &canvases[1]);
    renderer_draw(hurried, &scene, &canvases[0]);
    assert_true(renderer_cost(hurried).texels < renderer_cost(fresh).texels / 2);
    assert_true(differing_pixels() > 0);
    for (int i = 0; i < 60; i++) {
        renderer_draw(hurried, &scene, &canvases[0]);
        renderer_draw(fresh, &scene, &canvases[1]);
    }
    assert_int_equal(renderer_cost(hurried).texels, 0);
    /* Detail comes back with a little slack, so a few small faces stay in one colour. */
    assert_in_range(differing_pixels(), 0, WIDTH * HEIGHT / 200);
    renderer_destroy(hurried);
    renderer_destroy(fresh);
}

TEST(test_a_still_view_comes_to_rest)
{
    renderer_t *renderer = open_renderer(&yard, 1, false);
    for (int view = 0; view < 12; view++) {
        const scene_t scene = {over_the_yard(), .cut = false};
        for (int i = 0; i < 160; i++) {
            renderer_draw(renderer, &scene, &canvases[i % 2]);
            if (i >= 150)
                assert_int_equal(differing_pixels(), 0);
        }
    }
    renderer_destroy(renderer);
}

static int pixels_of_runner_at(renderer_t *renderer, int x, int y, figure_t figure)
{
    static anim_t anim;
    const tuning_t tuning = tuning_default();
    const player_t player = {
        .position = vec3(x * FIX_ONE, y * FIX_ONE, 0), .height = F16(56), .energy = ENERGY_FULL};
    anim_reset(&anim, &player, &(terrain_t){.level = &room}, &tuning);
    figure.anim = &anim;
    scene_t scene = {{vec3(F16(860), 0, F16(40)), 0, 0, ANGLE_QUARTER}, .figures = {figure}};
    for (int i = 0; i < 2; i++) {
        scene.figure_count = i;
        renderer_draw(renderer, &scene, &canvases[i]);
    }
    return differing_pixels();
}

TEST(test_the_level_hides_the_runner)
{
    renderer_t *renderer = open_renderer(&room, 1, false);
    int whole = pixels_of_runner_at(renderer, 985, 0, (figure_t){0});
    assert_in_range(whole, 600, 1600);
    assert_int_equal(pixels_of_runner_at(renderer, 1025, 0, (figure_t){0}), 0);
    assert_in_range(pixels_of_runner_at(renderer, 1030, 121, (figure_t){0}), 1,
                    (unsigned)whole / 2);
    assert_in_range(pixels_of_runner_at(renderer, 985, 0, (figure_t){.fade = FIX_HALF}),
                    (unsigned)whole * 2 / 5, (unsigned)whole * 3 / 5);
    assert_true(pixels_of_runner_at(renderer, 862, 0, (figure_t){0}) >
                0); /* the eye is inside the chest */
    renderer_destroy(renderer);
}

static int colours_that_differ(void)
{
    static bool is_seen[UINT16_MAX + 1];
    memset(is_seen, 0, sizeof is_seen);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        if (pixels[0][i] != pixels[1][i] && !is_seen[pixels[1][i]]) {
            is_seen[pixels[1][i]] = true;
            count++;
        }
    return count;
}

TEST(test_a_hidden_runner_shows_as_a_flat_silhouette)
{
    static pixel_t plain[WIDTH * HEIGHT];
    const figure_t outlined = {.has_silhouette = true};
    renderer_t *renderer = open_renderer(&room, 1, false);
    int in_the_open = pixels_of_runner_at(renderer, 1040, 165, (figure_t){0});
    assert_in_range(pixels_of_runner_at(renderer, 1040, 0, outlined), (unsigned)in_the_open * 2 / 3,
                    (unsigned)in_the_open * 3 / 2);
    assert_int_equal(colours_that_differ(), 2);

    /* Half hidden, the half that shows is as it was. */
    int showing = pixels_of_runner_at(renderer, 1030, 121, (figure_t){0});
    memcpy(plain, pixels[1], sizeof plain);
    assert_true(pixels_of_runner_at(renderer, 1030, 121, outlined) > showing * 3 / 2);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        assert_true(plain[i] == pixels[0][i] || plain[i] == pixels[1][i]);

    /* Pressed into the wall, there is none. */
    (void)pixels_of_runner_at(renderer, 999, 0, (figure_t){0});
    memcpy(plain, pixels[1], sizeof plain);
    (void)pixels_of_runner_at(renderer, 999, 0, outlined);
    assert_memory_equal(plain, pixels[1], sizeof plain);
    renderer_destroy(renderer);
}

TEST(test_the_shadow_is_a_disc_on_the_floor)
{
    renderer_t *renderer = open_renderer(&room, 1, false);
    scene_t scene = {{vec3(0, 0, F16(160)), 0, -TURN_DEG(90), ANGLE_QUARTER}, .cut = false};
    renderer_draw(renderer, &scene, &canvases[0]);
    scene.shadow = (shadow_t){VEC3_ZERO, F16(20), FIX_HALF};
    renderer_draw(renderer, &scene, &canvases[1]);
    assert_in_range(differing_pixels(), 1100, 1257); /* a unit is a pixel here */
    scene.shadow.centre.z = F16(60);
    renderer_draw(renderer, &scene, &canvases[1]);
    assert_int_equal(differing_pixels(), 0);
    renderer_destroy(renderer);
}

TEST(test_a_resized_renderer_draws_as_a_new_one_does)
{
    renderer_t *resized =
        renderer_create(&yard, &(render_options_t){64, 48, 2, false, folders}, &(report_t){0});
    renderer_t *fresh = open_renderer(&yard, 1, false);
    const scene_t scene = {over_the_yard(), .cut = true};
    renderer_draw(resized, &scene, &(canvas_t){pixels[0], 64, 48, 64});
    assert_true(renderer_resize(resized, WIDTH, HEIGHT, &(report_t){0}));
    renderer_draw(resized, &scene, &canvases[0]);
    renderer_draw(fresh, &scene, &canvases[1]);
    assert_int_equal(differing_pixels(), 0);
    renderer_destroy(resized);
    renderer_destroy(fresh);
}

TEST(test_the_shortcut_to_the_screen_gives_the_same_picture)
{
    static pixel_t spare[WIDTH * HEIGHT];
    static shortcut_t shortcut;
    const canvas_t canvas = {spare, WIDTH, HEIGHT, WIDTH};
    const line_t line = {vec3(F16(90), F16(-40), 0), vec3(F16(90), F16(40), F16(200)), 0xffffff};
    renderer_t *renderer = open_renderer(&room, 1, false);
    shortcut.screen = canvases[1];
    for (int tinted = 0; tinted < 2; tinted++) {
        scene_t scene = {{vec3(0, 0, F16(90)), 0, -TURN_DEG(30), ANGLE_QUARTER},
                         .cut = true,
                         .tint = tinted * FIX_ONE,
                         .shadow = {vec3(F16(120), 0, 0), F16(30), FIX_HALF},
                         .lines = &line,
                         .line_count = 1};
        renderer_draw(renderer, &scene, &canvases[0]);
        memset(pixels[1], 0, sizeof pixels[1]);
        scene.shortcut = &shortcut;
        shortcut_avoid(&shortcut, 120, 135);
        renderer_draw(renderer, &scene, &canvas);
        assert_int_equal(differing_pixels(), (15 + tinted * HEIGHT / 4) * WIDTH);
        shortcut_finish(&shortcut, &canvas);
        assert_int_equal(differing_pixels(), 0);
    }
    renderer_destroy(renderer);
}

static int pixels_that_differ_plainly(void)
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += abs((pixels[0][i] >> 5 & 0x3f) - (pixels[1][i] >> 5 & 0x3f)) > 12;
    return count;
}

TEST(test_a_crowded_picture_saves_work_and_looks_much_the_same)
{
    renderer_t *renderer = open_renderer(&yard, 1, false);
    scene_t scene = {
        {vec3(F16(3500), F16(3000), F16(900)), ANGLE_DEG(220), -TURN_DEG(30), ANGLE_QUARTER},
        .cut = true};
    renderer_draw(renderer, &scene, &canvases[0]);
    const render_cost_t full = renderer_cost(renderer);
    scene.cut = false;
    for (int i = 0; i < 60; i++)
        renderer_draw(renderer, &scene, &canvases[1]);
    assert_true(renderer_cost(renderer).patches < full.patches * 9 / 10);
    assert_true(pixels_that_differ_plainly() < WIDTH * HEIGHT / 100);

    scene.is_short_sighted = true;
    renderer_draw(renderer, &scene, &canvases[1]);
    assert_true(renderer_cost(renderer).faces < full.faces / 2);
    renderer_destroy(renderer);
}

/* The same sky is shown at once and after a dissolve, there and back. */
TEST(test_a_sky_dissolves_into_another_and_neither_is_lost)
{
    level_t spire;
    assert_true(level_load(&spire, BUILD_FOLDER "/data/levels/spire.lvl", &(report_t){0}));
    const ambience_t *ends[2] = {&spire.world.ambience, NULL};
    for (uint32_t i = 0; i < spire.entities.count; i++)
        if (spire.entities.items[i].kind == ENTITY_ZONE &&
            strcmp(level_string(&spire, spire.entities.items[i].ambience.sky), "night") == 0)
            ends[1] = &spire.entities.items[i].ambience;
    assert_non_null(ends[1]);
    renderer_t *slow = open_renderer(&spire, 1, false), *quick = open_renderer(&spire, 1, false);
    scene_t scene = {{vec3(0, 0, F16(16000)), 0, TURN_DEG(60), ANGLE_QUARTER}, .cut = false};
    renderer_draw(slow, &scene, &canvases[0]);
    for (int end = 1; end >= 0; end--) {
        scene.ambience = ends[end];
        scene.cut = true;
        renderer_draw(quick, &scene, &canvases[1]);
        scene.cut = false;
        for (int frame = 0; frame < 70; frame++) {
            renderer_draw(slow, &scene, &canvases[0]);
            if (frame == 30)
                assert_in_range(differing_pixels(), WIDTH * HEIGHT / 3, WIDTH * HEIGHT * 2 / 3);
        }
        assert_int_equal(differing_pixels(), 0);
    }
    renderer_destroy(slow);
    renderer_destroy(quick);
    level_close(&spire);
}

static bool opens_with_texture(const char *name, report_t *report)
{
    level_t level;
    buffer_t map = map_begin("");
    map_box(&map, point(0, 0, 0), point(8, 8, 8), name);
    map_end(&map, "");
    map_compile(&level, &map, true);
    *report = (report_t){.quiet = true};
    renderer_t *renderer =
        renderer_create(&level, &(render_options_t){WIDTH, HEIGHT, 1, false, folders}, report);
    renderer_destroy(renderer);
    level_close(&level);
    return renderer;
}

TEST(test_a_damaged_texture_is_an_error_and_a_missing_one_is_not)
{
    report_t report = {0};
    assert_true(file_write(FOLDER "/broken.png", "\x89PNG\r\n", 6, &report));
    assert_false(opens_with_texture("Pack/BROKEN", &report));
    assert_contains(report.first_error, "broken.png: is damaged");
    assert_true(opens_with_texture("nowhere", &report));
    assert_true(opens_with_texture("../pictures/broken", &report)); /* never looked for */
}

TEST(test_the_tint_is_the_same_at_an_odd_address)
{
    for (int i = 0; i < WIDTH * (HEIGHT - 1); i++)
        pixels[0][i] = pixels[1][i + 1] = (pixel_t)random_between(&seed, 0, UINT16_MAX);
    pixel_t corner = pixels[0][0];
    for (int i = 0; i < 2; i++)
        tint_draw(FIX_ONE, &(canvas_t){pixels[i] + i, WIDTH, HEIGHT - 1, WIDTH});
    assert_int_not_equal(pixels[0][0], corner);
    assert_memory_equal(pixels[0], pixels[1] + 1, sizeof(pixel_t) * WIDTH * (HEIGHT - 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_texels_land_where_perspective_puts_them),
        cmocka_unit_test(test_far_texture_is_smooth_and_then_fog),
        cmocka_unit_test(test_every_path_and_thread_count_gives_the_same_pixels),
        cmocka_unit_test(test_any_size_is_filled_and_nothing_beside_it),
        cmocka_unit_test(test_painting_is_capped_and_catches_up),
        cmocka_unit_test(test_a_still_view_comes_to_rest),
        cmocka_unit_test(test_the_tint_is_the_same_at_an_odd_address),
        cmocka_unit_test(test_the_level_hides_the_runner),
        cmocka_unit_test(test_a_hidden_runner_shows_as_a_flat_silhouette),
        cmocka_unit_test(test_a_resized_renderer_draws_as_a_new_one_does),
        cmocka_unit_test(test_a_crowded_picture_saves_work_and_looks_much_the_same),
        cmocka_unit_test(test_a_sky_dissolves_into_another_and_neither_is_lost),
        cmocka_unit_test(test_the_shortcut_to_the_screen_gives_the_same_picture),
        cmocka_unit_test(test_the_shadow_is_a_disc_on_the_floor),
        cmocka_unit_test(test_a_damaged_texture_is_an_error_and_a_missing_one_is_not),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

/* Movers and cut-outs in the picture. */
#include "math/random.h"
#include "render/render.h"
#include "support/map_text.h"
#include "support/unit.h"

#define WIDTH 320
#define HEIGHT 240
#define VIEWS 40
#define A_FEW (WIDTH * HEIGHT / 100) /* pixels along edges, which round differently */
#define BOBBING "\"classname\" \"func_bobbing\""
#define TURNED "\"classname\" \"func_rotating\"\n\"phase\" \"0.25\""

static const char *const folders[] = {"data", NULL};
static pixel_t pixels[2][WIDTH * HEIGHT];
static const canvas_t canvases[2] = {{pixels[0], WIDTH, HEIGHT, WIDTH},
                                     {pixels[1], WIDTH, HEIGHT, WIDTH}};
static uint32_t seed = 3;

static renderer_t *open_renderer(level_t *level, buffer_t *map, int threads)
{
    map_end(map, "");
    map_compile(level, map, true);
    memset(level->world.light_colours, 0xff, sizeof level->world.light_colours);
    renderer_t *renderer = renderer_create(
        level, &(render_options_t){WIDTH, HEIGHT, threads, threads == 1, folders}, &(report_t){0});
    assert_non_null(renderer);
    return renderer;
}

/* Mip levels may differ, so it asks only whether each pixel is of the same surface. */
static int pixels_of_another_colour(void)
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += abs((pixels[0][i] >> 11) - (pixels[1][i] >> 11)) +
                     abs((pixels[0][i] & 31) - (pixels[1][i] & 31)) >
                 14;
    return count;
}

typedef enum {
    FENCE_NONE,
    FENCE_STILL,
    FENCE_MOVING,
} fence_t;

/* It is full of holes, and the beams pass through it. */
static void add_fence(buffer_t *map)
{
    map_box(map, point(60, -120, 0), point(62, 120, 140), "cutout_railing");
}

/* A blue floor and post, and two brick beams that pass through them and through each other. */
static buffer_t beams(const char *keys, bool is_turned, fence_t fence)
{
    buffer_t map = map_begin("");
    map_box(&map, point(-900, -900, -16), point(900, 900, 0), "slick");
    map_box(&map, point(-20, -20, 0), point(20, 20, 200), "slick");
    if (fence == FENCE_STILL)
        add_fence(&map);
    for (int i = 0; i < 2; i++) {
        const point_t half = (i == 0) != is_turned ? point(150, 10 + i, 0) : point(10 + i, 150, 0);
        if (keys)
            buffer_printf(&map, "}\n{\n%s\n", keys);
        map_box(&map, point(-half.x, -half.y, -8 + i * 20), point(half.x, half.y, 50 + i * 30),
                fence ? "slick" : "stone_brick"); /* which is too like the fence */
    }
    if (fence == FENCE_MOVING) {
        buffer_printf(&map, "}\n{\n%s\n", keys);
        add_fence(&map);
    }
    return map;
}

static scene_t any_scene(void)
{
    static anim_t anim;
    const tuning_t tuning = tuning_default();
    static const level_t nothing;
    const player_t player = {.state = STATE_AIR,
                             .position = vec3(F16(40), F16(40), 0),
                             .height = F16(56),
                             .energy = ENERGY_FULL};
    anim_reset(&anim, &player, &(terrain_t){.level = &nothing}, &tuning);
    const angle_t yaw = random_next(&seed);
    const turn_t pitch = -random_between(&seed, TURN_DEG(10), TURN_DEG(60));
    return (scene_t){
        {vec3_scale(vec3_from_angles(yaw, pitch), F16(-260)), yaw, pitch, ANGLE_QUARTER},
        .cut = true,
        .figures = {{.anim = &anim}},
        .figure_count = 1};
}

static void check_alike(buffer_t still, buffer_t moving, bool is_turned)
{
    level_t levels[2];
    renderer_t *renderers[2] = {open_renderer(&levels[0], &still, 1),
                                open_renderer(&levels[1], &moving, 3)};
    for (int view = 0; view < VIEWS; view++) {
        const scene_t scene = any_scene();
        for (int i = 0; i < 2; i++)
            renderer_draw(renderers[i], &scene, &canvases[i]);
        assert_in_range(pixels_of_another_colour(), 0, A_FEW);
    }

    /* From here, a unit of the upper beam is a pixel. */
    scene_t scene = {{vec3(0, 0, F16(240)), 0, -TURN_DEG(90), ANGLE_QUARTER}, .cut = true};
    const vec3_t on_beam = is_turned ? vec3(F16(90), 0, F16(80)) : vec3(0, F16(90), F16(80));
    renderer_draw(renderers[1], &scene, &canvases[0]);
    scene.shadow = (shadow_t){on_beam, F16(10), FIX_HALF};
    renderer_draw(renderers[1], &scene, &canvases[1]);
    int darkened = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        darkened += pixels[0][i] != pixels[1][i];
    assert_in_range(darkened, 250, 320);
    for (int i = 0; i < 2; i++) {
        renderer_destroy(renderers[i]);
        level_close(&levels[i]);
    }
}

TEST(test_a_mover_at_rest_looks_as_the_world_does)
{
    check_alike(beams(NULL, false, FENCE_NONE), beams(BOBBING, false, FENCE_NONE), false);
}

TEST(test_a_turned_mover_looks_as_turned_brushes_do)
{
    check_alike(beams(NULL, true, FENCE_NONE), beams(TURNED, false, FENCE_NONE), true);
}

TEST(test_movers_and_cut_outs_pass_through_each_other)
{
    check_alike(beams(BOBBING, false, FENCE_STILL), beams(BOBBING, false, FENCE_MOVING), false);
}

TEST(test_what_is_behind_a_cut_out_shows_through_its_holes)
{
    const scene_t scene = {{vec3(F16(-60), 0, F16(100)), 0, 0, ANGLE_QUARTER}, .cut = true};
    for (int i = 0; i < 2; i++) {
        level_t level;
        buffer_t map = map_begin("");
        map_box(&map, point(200, -900, -900), point(216, 900, 900), "stone_brick");
        if (i)
            map_box(&map, point(0, -200, -100), point(2, 200, 300), "cutout_railing");
        renderer_t *renderer = open_renderer(&level, &map, 1);
        renderer_draw(renderer, &scene, &canvases[i]);
        renderer_destroy(renderer);
        level_close(&level);
    }
    int showing = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        showing += pixels[0][i] == pixels[1][i];
    assert_in_range(showing, WIDTH * HEIGHT / 4, WIDTH * HEIGHT * 3 / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_mover_at_rest_looks_as_the_world_does),
        cmocka_unit_test(test_a_turned_mover_looks_as_turned_brushes_do),
        cmocka_unit_test(test_movers_and_cut_outs_pass_through_each_other),
        cmocka_unit_test(test_what_is_behind_a_cut_out_shows_through_its_holes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

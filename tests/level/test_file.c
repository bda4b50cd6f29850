/* The .lvl file: it round-trips, and no damage to it gets past level_open. */
#include "base/checksum.h"
#include "base/stored.h"
#include "level/trace.h"
#include "math/random.h"
#include "render/render.h"
#include "support/map_text.h"
#include "support/unit.h"

static level_t level;
static buffer_t file;
static report_t report;

static int make_level(void **state)
{
    (void)state;
    uint32_t seed = 3;
    buffer_t map = map_begin("");
    map_box(&map, point(-300, -300, -16), point(300, 300, 0), "stone");
    for (int i = 0; i < 8; i++)
        map_rock(&map, &seed, point_scale(random_direction(&seed), 150), 60);
    map_end(&map, "{\n\"classname\" \"item_collectable\"\n}\n");
    map_compile(&level, &map, false);
    level_write(&level, &file);
    return 0;
}

static int free_level(void **state)
{
    (void)state;
    level_close(&level);
    buffer_free(&file);
    return 0;
}

static bool opens(level_t *opened, const buffer_t *image, size_t size)
{
    report = (report_t){.quiet = true};
    bool sound = level_open(opened, "x.lvl", image->data, size, &report);
    if (!sound)
        assert_contains(report.first_error, "x.lvl: ");
    return sound;
}

TEST(test_a_level_reads_back_as_written)
{
    level_t copy;
    assert_true(opens(&copy, &file, file.size));
    assert_memory_equal(&copy.world, &level.world, sizeof level.world);
    assert_memory_equal(copy.surfaces.items, level.surfaces.items,
                        level.surfaces.count * sizeof(surface_t));
    assert_memory_equal(copy.light.items, level.light.items, level.light.count);
    assert_int_equal(level_play_hash(&copy), level_play_hash(&level));
    assert_true(file.size < level_unpacked_bytes(&level));
    level_close(&copy);
}

TEST(test_a_file_cut_short_or_changed_is_refused)
{
    level_t copy;
    for (size_t size = 0; size < file.size; size += 1 + size / 50)
        assert_false(opens(&copy, &file, size));
    assert_contains(report.first_error, "cut short");
    file.data[file.size / 2] ^= 1;
    assert_false(opens(&copy, &file, file.size));
    assert_contains(report.first_error, "damaged");
    file.data[file.size / 2] ^= 1;
    file.data[4]++;
    assert_false(opens(&copy, &file, file.size));
    assert_contains(report.first_error, "update the game");
    file.data[4]--;
}

static void use(const level_t *odd, uint32_t *seed)
{
    enum {
        SIDE = 48,
    };
    pixel_t pixels[SIDE * SIDE];
    renderer_t *renderer =
        renderer_create(odd, &(render_options_t){SIDE, SIDE, .threads = 1}, &report);
    assert_non_null(renderer);
    for (int i = 0; i < 4; i++) {
        vec3_t eye = point_to_vec3(point_scale(random_direction(seed), 350));
        scene_t scene = {.viewpoint = {eye, vec3_yaw(vec3_negate(eye)),
                                       vec3_pitch(vec3_negate(eye)), ANGLE_QUARTER}};
        renderer_draw(renderer, &scene, &(canvas_t){pixels, SIDE, SIDE, SIDE});
        trace_t trace = trace_sweep(odd, shape_capsule(F16(12), F16(56)), eye, vec3_negate(eye));
        assert_in_range(trace.fraction, 0, FIX_ONE);
    }
    renderer_destroy(renderer);
}

/* The checksum is right, so only the checks stand between these and a crash. */
TEST(test_a_wrong_word_is_refused_or_harmless)
{
#define WORDS(list)                                                                   \
    {                                                                                 \
        (uint32_t *)level.list.items, level.list.count * sizeof *level.list.items / 4 \
    }
    const struct {
        uint32_t *words;
        size_t count;
    } lists[] = {WORDS(entities),
                 WORDS(collision_nodes),
                 WORDS(leaf_brushes),
                 WORDS(brushes),
                 WORDS(sides),
                 WORDS(normals),
                 WORDS(draw_nodes),
                 WORDS(faces),
                 WORDS(corners),
                 WORDS(vertices),
                 WORDS(surfaces),
                 WORDS(surfaces),
                 {(uint32_t *)&level.world, offsetof(world_t, light_colours) / 4}};
    uint32_t seed = 4;
    long refused = 0, count = case_count("DAMAGED_LEVELS", 150);
    for (long i = 0; i < count; i++) {
        size_t list = (size_t)i % (sizeof lists / sizeof *lists);
        uint32_t *word = &lists[list].words[random_next(&seed) % lists[list].count], was = *word;
        uint32_t noise = (uint32_t)((int32_t)random_next(&seed) >> random_between(&seed, 0, 31));
        *word = i % 2 ? noise : was + noise;
        buffer_t image = {0};
        level_write(&level, &image);
        *word = was;
        level_t odd;
        if (opens(&odd, &image, image.size)) {
            use(&odd, &seed);
            level_close(&odd);
        } else {
            refused++;
        }
        buffer_free(&image);
    }
    assert_in_range(refused, (unsigned long)count / 5, (unsigned long)count * 4 / 5);
}

TEST(test_wrong_packed_bytes_are_refused_or_harmless)
{
    uint32_t seed = 5;
    long refused = 0, count = case_count("DAMAGED_LEVELS", 150);
    for (long i = 0; i < count; i++) {
        buffer_t image = {0};
        buffer_put(&image, file.data, file.size);
        image.data[random_between(&seed, STORED_HEADER_BYTES, (int32_t)file.size - 1)] +=
            (uint8_t)random_between(&seed, 1, 255);
        stored_end(&image);
        level_t odd;
        if (opens(&odd, &image, image.size)) {
            use(&odd, &seed);
            level_close(&odd);
        } else {
            refused++;
        }
        buffer_free(&image);
    }
    assert_true(refused > count / 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_level_reads_back_as_written),
        cmocka_unit_test(test_a_file_cut_short_or_changed_is_refused),
        cmocka_unit_test(test_a_wrong_word_is_refused_or_harmless),
        cmocka_unit_test(test_wrong_packed_bytes_are_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, make_level, free_level);
}

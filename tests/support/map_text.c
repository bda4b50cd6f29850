#include "support/map_text.h"

#include "base/folder.h"
#include "compile/compile.h"
#include "math/random.h"
#include "support/unit.h"

buffer_t map_begin(const char *keys)
{
    buffer_t map = {0};
    buffer_printf(&map, "{\n\"classname\" \"worldspawn\"\n%s", keys);
    return map;
}

void map_end(buffer_t *map, const char *more_entities)
{
    buffer_printf(map, "}\n%s", more_entities);
}

static void put_side(buffer_t *map, point_t on, point_t normal, const char *texture)
{
    point_t across[2];
    point_basis(normal, across);
    bool swap = point_dot(point_cross(across[0], across[1]), normal) < 0;
    const point_t points[3] = {point_along(on, across[swap], 64), on,
                               point_along(on, across[!swap], 64)};
    for (int i = 0; i < 3; i++)
        buffer_printf(map, "( %.17g %.17g %.17g ) ", points[i].x, points[i].y, points[i].z);
    buffer_printf(map, "%s 0 0 0 1 1\n", texture);
}

void map_box(buffer_t *map, point_t low, point_t high, const char *texture)
{
    buffer_printf(map, "{\n");
    for (int axis = 0; axis < 3; axis++) {
        put_side(map, low, point_on_axis(axis, -1), texture);
        put_side(map, high, point_on_axis(axis, 1), texture);
    }
    buffer_printf(map, "}\n");
}

double random_real(uint32_t *seed, double low, double high)
{
    return low + (high - low) * random_next(seed) / UINT32_MAX;
}

point_t random_direction(uint32_t *seed)
{
    point_t direction;
    for (int i = 0; i < 3; i++)
        direction.axis[i] = random_real(seed, -1, 1);
    return point_normalize(direction);
}

void map_rock(buffer_t *map, uint32_t *seed, point_t centre, double size)
{
    point_t axes[3] = {random_direction(seed)};
    point_basis(axes[0], axes + 1);
    buffer_printf(map, "{\n");
    for (int i = 0; i < 6; i++) {
        point_t normal = point_scale(axes[i / 2], i % 2 ? 1 : -1);
        put_side(map, point_along(centre, normal, random_real(seed, 0.02, 1) * size), normal,
                 "stone");
    }
    for (int cuts = random_between(seed, 0, 6); cuts > 0; cuts--) {
        point_t normal = random_direction(seed);
        put_side(map, point_along(centre, normal, random_real(seed, 0.1, 0.9) * size), normal,
                 "stone");
    }
    buffer_printf(map, "}\n");
}

void map_compile(level_t *level, buffer_t *map, bool fast)
{
    report_t report = {.quiet = true};
    buffer_t lvl = {0};
    if (!compile_text("test.map", (const char *)map->data, &(compile_options_t){.fast = fast}, &lvl,
                      &report))
        fail_msg("%s", report.first_error);
    assert_true(level_open(level, "test.lvl", lvl.data, lvl.size, &report));
    buffer_free(&lvl);
    buffer_free(map);
}

typedef struct {
    const char *folder;
    void (*visit)(const char *path);
    int count;
} search_t;

static void look_at(void *context, const char *name)
{
    search_t *search = context;
    char path[FILE_MAX_PATH];
    assert_true(file_path(path, "%s/%s", search->folder, name));
    if (path_ends_with(path, ".map")) {
        search->visit(path);
        search->count++;
    } else if (folder_exists(path)) {
        search_t inner = {path, search->visit, 0};
        folder_list(path, look_at, &inner);
        search->count += inner.count;
    }
}

int real_maps_visit(void (*visit)(const char *path))
{
    search_t search = {getenv("HANDHOLD_MAPS"), visit, 0};
    if (search.folder)
        folder_list(search.folder, look_at, &search);
    return search.count;
}

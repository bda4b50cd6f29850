#include "render/sky.h"

#include "render/colour.h"
#include "render/image.h"

#include <string.h>

/* The file holds six faces, three by two. In memory each is four panels, as large as a patch. */
#define FACE_SIDE (2 * PATCH_MAX_SIDE)
#define FACES_ACROSS 3
#define FACES_DOWN 2
#define PANELS SKY_PATCHES
#define PANEL_PITCH tile_pitch(PATCH_MAX_SIDE)
#define PANEL_TEXELS (PANEL_PITCH * PATCH_MAX_SIDE)
#define SKY_TEXELS (PANELS * PANEL_TEXELS)

/* Each frame trades every other texel on some of the rows, so it reads memory in order. */
#define DISSOLVE_ROWS 31   /* from one of a frame's rows to the next */
#define DISSOLVE_STRIDE 12 /* the order of the rows, scattered */
#define DISSOLVE_FRAMES (2 * DISSOLVE_ROWS)

/* The clouds drift to and fro, and never so far that the sun leaves its shadows behind. */
#define DRIFT TURN_DEG(9)
#define DRIFT_RATE (UINT32_MAX / (150 * INSTANTS_A_SECOND))

/* Ahead, right and down. */
static const int8_t face_axes[FACES_ACROSS * FACES_DOWN][3][3] = {
    {{1, 0, 0}, {0, -1, 0}, {0, 0, -1}}, {{0, 1, 0}, {1, 0, 0}, {0, 0, -1}},
    {{-1, 0, 0}, {0, 1, 0}, {0, 0, -1}}, {{0, -1, 0}, {-1, 0, 0}, {0, 0, -1}},
    {{0, 0, 1}, {0, -1, 0}, {1, 0, 0}},  {{0, 0, -1}, {0, -1, 0}, {-1, 0, 0}},
};

static void cut_into_panels(pixel_t *next, const image_t *image)
{
    for (int panel = 0; panel < PANELS; panel++) {
        int left = panel / 4 % FACES_ACROSS * FACE_SIDE + panel % 2 * PATCH_MAX_SIDE;
        int top = panel / 4 / FACES_ACROSS * FACE_SIDE + panel / 2 % 2 * PATCH_MAX_SIDE;
        for (int y = 0; y < PATCH_MAX_SIDE; y++) {
            const uint8_t *rgb = image_at(image, left, top + y);
            for (int x = 0; x < PATCH_MAX_SIDE; x++, rgb += IMAGE_CHANNELS)
                *next++ = pixel_from_rgb(rgb[0], rgb[1], rgb[2]);
            next += PANEL_PITCH - PATCH_MAX_SIDE;
        }
    }
}

static bool read_picture(pixel_t *texels, const char *path, report_t *report)
{
    image_t image;
    if (!image_load(&image, path, report))
        return false;
    bool fits = image.width == FACES_ACROSS * FACE_SIDE && image.height == FACES_DOWN * FACE_SIDE;
    if (fits)
        cut_into_panels(texels, &image);
    image_free(&image);
    return fits || report_error(report, path, 0, "is %dx%d; a sky must be %dx%d", image.width,
                                image.height, FACES_ACROSS * FACE_SIDE, FACES_DOWN * FACE_SIDE);
}

/* SKY_MAX_PICTURES if there is none. */
static int find_picture(const sky_t *sky, const char *name)
{
    for (int i = 0; i < sky->picture_count; i++)
        if (strcmp(sky->pictures[i].name, name) == 0)
            return i;
    return SKY_MAX_PICTURES;
}

static bool add_picture(sky_t *sky, arena_t *memory, const char *name, uint32_t fog_colour,
                        const char *const *folders, report_t *report)
{
    if (find_picture(sky, name) < SKY_MAX_PICTURES)
        return true;
    if (sky->picture_count == SKY_MAX_PICTURES)
        return report_error(report, name, 0, "a level may have %d skies at most", SKY_MAX_PICTURES);
    pixel_t *texels = ARENA_NEW(memory, pixel_t, (size_t)SKY_TEXELS);
    if (!texels)
        return report_error(report, name, 0, "there is no memory left for this sky");
    sky->pictures[sky->picture_count].name = name;
    sky->pictures[sky->picture_count++].texels = texels;
    char path[FILE_MAX_PATH];
    if (image_find(path, folders, "skies", name))
        return read_picture(texels, path, report);
    for (int i = 0; i < SKY_TEXELS; i++)
        texels[i] = pixel_from_colour(fog_colour);
    return true;
}

bool sky_load(sky_t *sky, arena_t *memory, const level_t *level, const char *const *folders,
              report_t *report)
{
    *sky = (sky_t){0};
    /* The first entity is the start, so its turn goes to the world. */
    for (uint32_t i = 0; i < level->entities.count; i++) {
        const entity_t *entity = &level->entities.items[i];
        const ambience_t *ambience = i ? &entity->ambience : &level->world.ambience;
        if ((i == 0 || entity->kind == ENTITY_ZONE) &&
            !add_picture(sky, memory, level_string(level, ambience->sky), ambience->fog_colour,
                         folders, report))
            return false;
    }
    return true;
}

static void dissolve_a_little(sky_t *sky)
{
    pixel_t *shown = sky->pictures[sky->shown].texels, *next = sky->pictures[sky->next].texels;
    const int turn = --sky->dissolve_left;
    for (int row = turn * DISSOLVE_STRIDE % DISSOLVE_ROWS; row < PANELS * PATCH_MAX_SIDE;
         row += DISSOLVE_ROWS) {
        const int first = row * PANEL_PITCH + (row + turn / DISSOLVE_ROWS) % 2;
#pragma GCC unroll 8
        for (int i = 0; i < PATCH_MAX_SIDE; i += 2) {
            pixel_t old = shown[first + i];
            shown[first + i] = next[first + i];
            next[first + i] = old;
        }
    }
    if (turn > 0)
        return;
    sky->pictures[sky->next].texels = shown;
    sky->pictures[sky->shown].texels = next;
    sky->shown = sky->next;
}

void sky_choose(sky_t *sky, const char *name, bool at_once)
{
    const int wanted = find_picture(sky, name) % SKY_MAX_PICTURES;
    while (at_once && sky->dissolve_left > 0)
        dissolve_a_little(sky);
    if (at_once)
        sky->shown = wanted;
    if (sky->dissolve_left == 0 && wanted != sky->shown) {
        sky->next = wanted;
        sky->dissolve_left = DISSOLVE_FRAMES;
    }
    if (sky->dissolve_left > 0)
        dissolve_a_little(sky);
}

/* The cube is measured in texels, so each face is PATCH_MAX_SIDE from the eye. */
static void draw_panel(crew_t *crew, const view_t *view, const vec3_t axes[3], corner_t *top_left,
                       int quarter, const pixel_t *texels)
{
    frame_t *frame = crew->frame;
    ring_t ring = {4, {top_left, top_left + 1, top_left + 4, top_left + 3}};
    uint32_t any_outside = 0, all_outside = OUT_ALL;
    for (int i = 0; i < ring.count; i++) {
        any_outside |= ring.corners[i]->outside;
        all_outside &= ring.corners[i]->outside;
    }
    corner_t spare[CLIP_NEW_CORNERS];
    if (all_outside || !ring_clip(&ring, any_outside, spare, view))
        return;
    int32_t nearest;
    pixel_rect_t bounds;
    patch_t *patch = ring_may_show(frame, &ring, &bounds, &nearest)
                         ? patch_begin(frame, &ring, &bounds, nearest, NULL)
                         : NULL;
    if (!patch)
        return;
    patch->texels = texels;
    patch->width = patch->height = PATCH_MAX_SIDE;
    patch->pitch = (uint8_t)PANEL_PITCH;
    patch->is_magnified = false;
    const int32_t to_fine = -(FINE_ONE / FIX_ONE);
    const normal_t inward = {axes[0].x * to_fine, axes[0].y * to_fine, axes[0].z * to_fine};
    const fix16_t eye_texel[2] = {quarter % 2 ? 0 : PATCH_MAX_SIDE * FIX_ONE,
                                  quarter / 2 ? 0 : PATCH_MAX_SIDE * FIX_ONE};
    mapping_from_plane(&patch->mapping, view, &inward, &axes[1], 0, PATCH_MAX_SIDE << VIEW_BITS,
                       eye_texel);
    crew_take(crew, patch);
}

static void draw_cube_face(crew_t *crew, const view_t *view, int face, const pixel_t *texels)
{
    vec3_t axes[3], seen[3];
    for (int i = 0; i < 3; i++) {
        const int8_t *axis = face_axes[face][i];
        axes[i] = vec3(axis[0] * FIX_ONE, axis[1] * FIX_ONE, axis[2] * FIX_ONE);
        vec3_t reach = vec3_scale(axes[i], PATCH_MAX_SIDE * FIX_ONE);
        for (int j = 0; j < 3; j++)
            seen[i].axis[j] = dot_high(&view->axes[j], &reach);
    }
    corner_t grid[3 * 3] = {0};
    for (int i = 0; i < 3 * 3; i++) {
        corner_t *corner = &grid[i];
        for (int j = 0; j < 3; j++)
            corner->values[j] =
                seen[0].axis[j] + (i % 3 - 1) * seen[1].axis[j] + (i / 3 - 1) * seen[2].axis[j];
        (void)view_admit(view, corner);
    }
    for (int quarter = 0; quarter < 4; quarter++)
        draw_panel(crew, view, axes, &grid[quarter / 2 * 3 + quarter % 2], quarter,
                   texels + (ptrdiff_t)quarter * PANEL_TEXELS);
}

static void open_windows(frame_t *frame)
{
    for (patch_t *patch = frame->patches; patch < frame->next_patch; patch++) {
        if (!patch_is_window(patch))
            continue;
        for (const span_t *span = patch->spans; span < patch->spans_end; span++)
            coverage_give_back(&frame->coverage, *span);
    }
}

void sky_draw(const sky_t *sky, crew_t *crew, uint32_t clock)
{
    frame_t *frame = crew->frame;
    const angle_t drift = (angle_t)fine_mul(DRIFT, angle_sin_fine(clock * DRIFT_RATE));
    placement_t drifted = {frame->view.eye, .at = frame->view.eye};
    placement_turn(&drifted, AXIS_UP, drift);
    view_t view;
    view_into(&view, &frame->view, &drifted);
    open_windows(frame);
    frame->patches_left += PANELS;
    const pixel_t *texels = sky->pictures[sky->shown].texels;
    for (int face = 0; face < PANELS / 4 && !coverage_is_full(&frame->coverage); face++)
        draw_cube_face(crew, &view, face, texels + (ptrdiff_t)face * 4 * PANEL_TEXELS);
}

#include "render/look.h"

/* A face may be one colour while its pixels times its contrast squared is at most MOST_LOST. The
 * other two bound the area, as powers of two. */
#define MOST_LOST 4000
#define LEAST_FLAT_AREA 3
#define MOST_FLAT_AREA 7

typedef struct {
    fix16_t at[LEVEL_MAX_FACE_CORNERS][2];
    int count;
} texels_t;

static int16_t log_texel_size(const surface_t *surface)
{
    int32_t sum = 0;
    for (int axis = 0; axis < 2; axis++)
        sum += log2_rough(
            (uint32_t)(vec3_dot_wide(surface->step[axis], surface->step[axis]) >> FIX_BITS) | 1);
    return (int16_t)(sum / 4 - (FIX_BITS / 2 << LOG_BITS));
}

static void choose_tile(look_t *look, const texels_t *texels, const surface_t *surface)
{
    int32_t low[2], differing = 0;
    for (int axis = 0; axis < 2; axis++) {
        fix16_t least = texels->at[0][axis], most = least;
        for (int i = 1; i < texels->count; i++) {
            least = int_min(least, texels->at[i][axis]);
            most = int_max(most, texels->at[i][axis]);
        }
        low[axis] = int_min((least + TEXEL_SLACK) >> FIX_BITS, surface->size[axis] - 1);
        differing |= low[axis] ^ int_max((most - TEXEL_SLACK) >> FIX_BITS, low[axis]);
    }
    /* A face that flows slides over its tiles, so it is never known to lie in one. */
    look->mip =
        (uint8_t)(look->flows ? TEXTURE_MIPS : bit_length((uint32_t)differing >> TILE_SHIFT));
    look->column = (uint8_t)(low[0] >> (TILE_SHIFT + look->mip));
    look->row = (uint8_t)(low[1] >> (TILE_SHIFT + look->mip));
}

static int64_t triangle_size(const texels_t *texels, const uint8_t corners[ANCHORS])
{
    const fix16_t *a = texels->at[corners[0]], *b = texels->at[corners[1]];
    const fix16_t *c = texels->at[corners[2]];
    int64_t twice = (int64_t)(b[0] - a[0]) * (c[1] - a[1]) - (int64_t)(b[1] - a[1]) * (c[0] - a[0]);
    return twice < 0 ? -twice : twice;
}

/* Each in turn moves to the corner that makes their triangle largest. */
static void choose_anchors(look_t *look, const texels_t *texels)
{
    uint8_t *best = look->anchors;
    best[1] = (uint8_t)(texels->count / 3);
    best[2] = (uint8_t)(texels->count - best[1]);
    int64_t largest = triangle_size(texels, best);
    for (int moved = 0; texels->count > ANCHORS && moved < ANCHORS; moved++) {
        uint8_t tried[ANCHORS] = {best[0], best[1], best[2]};
        for (tried[moved] = 0; tried[moved] < texels->count; tried[moved]++) {
            bool is_new =
                tried[moved] != best[0] && tried[moved] != best[1] && tried[moved] != best[2];
            int64_t size = is_new ? triangle_size(texels, tried) : 0;
            if (size > largest) {
                largest = size;
                best[moved] = tried[moved];
            }
        }
    }
}

static void describe(look_t *look, const tile_source_t *source, const face_t *face)
{
    const level_t *level = source->level;
    const surface_t *surface = &level->surfaces.items[face->surface];
    const uint32_t *corners = &level->corners.items[face->first_corner];
    texels_t texels = {0};
    do {
        for (int axis = 0; axis < 2; axis++)
            texels.at[texels.count][axis] =
                surface_texel_within(surface, &level->vertices.items[corners[texels.count]], axis);
    } while (++texels.count < (int)face->corner_count);
    const mip_t *texture = source->textures[surface->texture]->mips;
    look->is_veil = texture->shows && !(surface->look & SURFACE_SHOWS_SKY);
    look->flows = surface->look & SURFACE_FLOWS && SURFACE_FLOW_ROOM % texture->height == 0;
    look->surface = face->surface;
    look->log_texel_size = log_texel_size(surface);
    choose_tile(look, &texels, surface);
    choose_anchors(look, &texels);
    for (int i = 0; i < ANCHORS; i++)
        for (int axis = 0; axis < 2; axis++) {
            fix16_t texel = (texels.at[look->anchors[i]][axis] >> look->mip) -
                            (axis ? look->row : look->column) * TILE_SIDE * FIX_ONE;
            look->texels[i][axis] =
                (uint16_t)int_clamp(texel >> (FIX_BITS - ANCHOR_BITS), 0, UINT16_MAX);
        }
}

look_t *looks_create(arena_t *memory, const tile_source_t *source)
{
    const level_t *level = source->level;
    look_t *looks = ARENA_NEW(memory, look_t, level->faces.count + 1);
    for (uint32_t i = 0; looks && i < level->faces.count; i++)
        describe(&looks[i], source, &level->faces.items[i]);
    return looks;
}

/* A point between the anchors, in texels of mip level 0. The weights add up to 8. */
static void texel_between(const look_t *look, const int weights[ANCHORS], int32_t texel[2])
{
    for (int axis = 0; axis < 2; axis++) {
        int32_t sum = (axis ? look->row : look->column) * TILE_SIDE << (ANCHOR_BITS + 3);
        for (int i = 0; i < ANCHORS; i++)
            sum += look->texels[i][axis] * weights[i];
        texel[axis] = sum >> (ANCHOR_BITS + 3 - look->mip);
    }
}

/* The mip level at which a face is about this many texels in area. Both are logarithms. */
static int mip_for(const look_t *look, const pack_face_t *face, int log_texels)
{
    int32_t log = (face_log_area(face) - (log_texels << LOG_BITS)) / 2 - look->log_texel_size;
    return int_clamp((log + (1 << LOG_BITS) / 2) >> LOG_BITS, 0, TEXTURE_MIPS - 1);
}

static void colour_face(pack_face_t *face, const look_t *look, const tile_source_t *source)
{
    static const int weights[ANCHORS][ANCHORS] = {{6, 1, 1}, {1, 6, 1}, {1, 1, 6}};
    spread_t sum = spread_from_channels(1, 1, 1) * (SPREAD_ONE / 2);
    int32_t darkest = INT32_MAX, lightest = 0;
    for (int i = 0; i < ANCHORS; i++) {
        int32_t texel[2];
        texel_between(look, weights[i], texel);
        pixel_t colour = tile_texel_colour(source, look->surface, texel, mip_for(look, face, 0));
        sum += spread_from_pixel(colour) * ((SPREAD_ONE + (uint32_t)i) / ANCHORS);
        darkest = int_min(darkest, colour >> 5 & 0x3f);
        lightest = int_max(lightest, colour >> 5 & 0x3f);
    }
    face->colour = pixel_from_scaled(sum);

    const texture_t *texture =
        source->textures[source->level->surfaces.items[look->surface].texture];
    int log_area = look->is_veil ? LEAST_FLAT_AREA : MOST_FLAT_AREA;
    for (; log_area > LEAST_FLAT_AREA; log_area--) {
        int contrast = texture->mips[mip_for(look, face, log_area)].contrast + lightest - darkest;
        if (contrast * contrast << log_area <= MOST_LOST)
            break;
    }
    face->log_flat_area = (int8_t)(log_area << PACK_AREA_BITS);
}

void looks_colour_faces(const look_t *looks, const pack_t *pack, const tile_source_t *source)
{
    for (uint32_t i = 0; i < source->level->faces.count; i++)
        if (pack->faces[i] && pack->faces[i]->log_flat_area != FACE_SHOWS_SKY)
            colour_face(pack->faces[i], &looks[i], source);
}

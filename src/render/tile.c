#include "render/tile.h"

#define FOG_STEPS 48 /* a tile is painted again when its fog is off by one of these */
#define MIN_LEEWAY 16
#define KNOT_BITS 3 /* of fraction in a knot's colour; a cell's four rows take the other two */

/* In 32nds of a step. Blending rounds down by less than the first, and the two make a chequer that
 * breaks up the bands of RGB565. */
#define DITHER_LOW 13
#define DITHER_HIGH 29
#define MAX_FOG_ERROR 4 /* of FOG_FULL */

/* Light with red and blue in one word, so that a blend takes four multiplies and not six. */
typedef struct {
    uint32_t red_and_blue, green;
} light_t;

/* A corner of a cell. A texel is colour + (its own - the texture's mean) * contrast. The contrast
 * follows the dimmest channel of the light, so that no channel of the sum can leave its range. */
typedef struct {
    spread_t colour;
    uint32_t contrast;
} knot_t;

typedef struct {
    const uint8_t *samples;
    const uint32_t *colours;
    int pitch, last_column, last_row;
    uint32_t shift;
} light_map_t;

static light_map_t light_map_of(const surface_t *surface, const level_t *level)
{
    int columns = surface_light_count(surface, 0);
    return (light_map_t){
        level->light.items + surface->first_light, level->world.light_colours, columns, columns - 1,
        surface_light_count(surface, 1) - 1,       surface->light_shift};
}

static ALWAYS_INLINE light_t light_sample(const light_map_t *map, const uint8_t *sample)
{
    uint32_t colour = map->colours[*sample];
    return (light_t){colour & 0xff00ff, colour >> 8 & 0xff};
}

static ALWAYS_INLINE light_t light_blend(light_t from, light_t to, uint32_t share)
{
    return (light_t){(from.red_and_blue * (256 - share) + to.red_and_blue * share) >> 8 & 0xff00ff,
                     (from.green * (256 - share) + to.green * share) >> 8};
}

/* A coordinate in 24.8 samples, from one in texels of mip level 0. */
static ALWAYS_INLINE uint32_t light_coordinate(const light_map_t *map, int texel, int last)
{
    return (uint32_t)int_min(texel << 8 >> map->shift, last << 8);
}

static ALWAYS_INLINE light_t light_between_rows(const light_map_t *map, const uint8_t *sample,
                                                uint32_t share)
{
    light_t light = light_sample(map, sample);
    if (share == 0 || sample[map->pitch] == *sample)
        return light;
    return light_blend(light, light_sample(map, sample + map->pitch), share);
}

static ALWAYS_INLINE light_t light_at(const light_map_t *map, uint32_t x, uint32_t y)
{
    const uint8_t *sample = map->samples + (y >> 8) * (size_t)map->pitch + (x >> 8);
    light_t light = light_between_rows(map, sample, y & 0xff);
    if ((x & 0xff) == 0)
        return light;
    return light_blend(light, light_between_rows(map, sample + 1, y & 0xff), x & 0xff);
}

static ALWAYS_INLINE knot_t make_knot(light_t light, int32_t fog, const texture_t *texture,
                                      const haze_t *haze)
{
    if (haze->lift)
        light = light_blend(light, (light_t){0xff00ff, 0xff}, haze->lift);
    const int shift = 8 - KNOT_BITS;
    int32_t sums[3] = {0, 0, 0};
    if (fog > 0) {
        fog = int_min(fog, FOG_FULL);
        light = light_blend(light, (light_t){0, 0}, (uint32_t)fog);
        for (int i = 0; i < 3; i++)
            sums[i] += haze->steps[i] * fog;
    }
    int32_t red = (int32_t)(light.red_and_blue >> 16), green = (int32_t)light.green;
    int32_t blue = (int32_t)(light.red_and_blue & 0xff);
    return (knot_t){spread_from_channels((sums[0] + texture->mean[0] * red) >> shift,
                                         (sums[1] + texture->mean[1] * green) >> shift,
                                         (sums[2] + texture->mean[2] * blue) >> shift),
                    (uint32_t)int_min(int_min(red, green), blue) >> (8 - SPREAD_BITS)};
}

/* From the eye to texel (u, v) of mip level 0, in whole units. */
static int32_t texel_distance(const surface_t *surface, int32_t u, int32_t v, const haze_t *haze)
{
    vec3_t offset = haze_offset(haze, surface->origin);
    for (int i = 0; i < 3; i++)
        offset.axis[i] += (int32_t)(((int64_t)surface->step[0].axis[i] * u +
                                     (int64_t)surface->step[1].axis[i] * v) >>
                                    FIX_BITS);
    return haze_distance(offset);
}

typedef struct {
    const surface_t *surface;
    const texture_t *texture;
    const haze_t *haze;
    light_map_t light;
    int mip, left, top; /* in texels of that mip level */
    int cell_width, columns;
    reciprocal_t per_column, per_row;
    int32_t corner_fog[4];
    bool fog_bends; /* too much to be blended from the corners */
} painter_t;

static int32_t distance_within(const painter_t *painter, int x, int y)
{
    return texel_distance(painter->surface, (painter->left + x) << painter->mip,
                          (painter->top + y) << painter->mip, painter->haze);
}

static void measure_fog(painter_t *painter, tile_t *tile)
{
    const haze_t *haze = painter->haze;
    int32_t *fog = painter->corner_fog;
    int32_t nearest = INT32_MAX, farthest = 0;
    for (int i = 0; i < 4; i++) {
        int32_t distance = distance_within(painter, i % 2 * tile->width, i / 2 * tile->height);
        fog[i] = haze_fog(haze, distance);
        nearest = int_min(nearest, distance);
        farthest = int_max(farthest, distance);
    }
    painter->fog_bends =
        farthest > haze->start &&
        (fog[0] + fog[1] + fog[2] + fog[3]) / 4 - MAX_FOG_ERROR >
            haze_fog(haze, distance_within(painter, tile->width / 2, tile->height / 2));
    int32_t leeway = int_max((haze->end - haze->start) / FOG_STEPS, MIN_LEEWAY) +
                     int_max(int_max(haze->start - farthest, nearest - haze->end), 0);
    tile->leeway = (uint16_t)int_min(leeway, UINT16_MAX);
}

static void make_knots(const painter_t *painter, int y, knot_t *knots)
{
    const light_map_t *map = &painter->light;
    const int32_t *fog = painter->corner_fog;
    int32_t down = reciprocal_mul(y, painter->per_row, FOG_BITS);
    int32_t left = fog[0] * FOG_FULL + (fog[2] - fog[0]) * down;
    int32_t right = fog[1] * FOG_FULL + (fog[3] - fog[1]) * down;
    int32_t fog_step = reciprocal_mul(right - left, painter->per_column, 0);

    int mip = painter->mip;
    int u = painter->left << mip, v = (painter->top + y) << mip;
    uint32_t light_row = light_coordinate(map, v, map->last_row);
    for (int i = 0; i <= painter->columns; i++, u += painter->cell_width << mip, left += fog_step) {
        light_t light = light_at(map, light_coordinate(map, u, map->last_column), light_row);
        int32_t amount =
            painter->fog_bends
                ? haze_fog(painter->haze, texel_distance(painter->surface, u, v, painter->haze))
                : left >> FOG_BITS;
        knots[i] = make_knot(light, amount, painter->texture, painter->haze);
    }
}

/* A colour with SPREAD_BITS of fraction, divided by a cell's width. */
static ALWAYS_INLINE spread_t share_of_width(spread_t colour, uint32_t width)
{
    return colour / width & ~(spread_from_channels(1, 1, 0) / width * (width - 1));
}

static ALWAYS_INLINE void paint_cell(pixel_t *texels, int pitch, const pixel_t *detail,
                                     int detail_pitch, const knot_t *above, const knot_t *below,
                                     spread_t mean, uint32_t width)
{
    uint32_t contrast =
        (uint32_t)int_min(int_min((int32_t)above[0].contrast, (int32_t)above[1].contrast),
                          int_min((int32_t)below[0].contrast, (int32_t)below[1].contrast));
    const spread_t grey = spread_from_channels(1, 1, 1), mean_part = mean * contrast;
    spread_t left = above[0].colour * CELL_HEIGHT, left_change = below[0].colour - above[0].colour;
    spread_t right = above[1].colour * CELL_HEIGHT,
             right_change = below[1].colour - above[1].colour;
#pragma GCC unroll 4
    for (int y = 0; y < CELL_HEIGHT; y++, texels += pitch, detail += detail_pitch) {
        spread_t first = share_of_width(left, width), step = share_of_width(right, width) - first;
#pragma GCC unroll 2
        for (uint32_t odd = 0; odd < 2; odd++) {
            spread_t colour = first * width + odd * step - mean_part +
                              grey * (odd == (uint32_t)y % 2 ? DITHER_LOW : DITHER_HIGH);
#pragma GCC unroll 4
            for (uint32_t x = odd; x < width; x += 2, colour += 2 * step)
                texels[x] = pixel_from_scaled(colour + spread_from_pixel(detail[x]) * contrast);
        }
        left += left_change;
        right += right_change;
    }
}

static ALWAYS_INLINE void paint_cells(pixel_t *texels, int count, const pixel_t *detail, int x,
                                      int mip_width, const knot_t *above, const knot_t *below,
                                      spread_t mean, int width)
{
    const int pitch = tile_pitch(count);
    for (const pixel_t *end = texels + count; texels < end; texels += width) {
        paint_cell(texels, pitch, detail + x, mip_width + TEXTURE_EXTRA_COLUMNS, above++, below++,
                   mean, (uint32_t)width);
        for (x += width; x >= mip_width;)
            x -= mip_width;
    }
}

static int wrap(int32_t value, int size)
{
    if ((size & (size - 1)) == 0)
        return value & (size - 1);
    value %= size;
    return value < 0 ? value + size : value;
}

/* Where a texel of a surface's mip level is in that of its texture. */
static int texel_in_texture(const surface_t *surface, const texture_t *texture, int mip, int axis,
                            int texel)
{
    const mip_t *full = &texture->mips[0], *own = &texture->mips[mip];
    int shift = wrap(surface->shift[axis], axis ? full->height : full->width);
    return wrap((shift >> mip) + texel, axis ? own->height : own->width);
}

static NEVER_INLINE void cut_holes(pixel_t *texels, const tile_t *tile, const mip_t *mip, int left,
                                   int y, int rows)
{
    for (int row = 0; row < rows; row++, texels += tile_pitch(tile->width)) {
        const uint8_t *shows = mip->shows + (ptrdiff_t)(y >> mip->zoom) * (mip->width >> mip->zoom);
        for (int column = 0, x = left; column < tile->width; column++) {
            texels[column] =
                (pixel_t)(shows[x >> mip->zoom] ? texels[column] + (texels[column] == TEXEL_CLEAR)
                                                : TEXEL_CLEAR);
            x = x + 1 < mip->width ? x + 1 : 0;
        }
        y = y + 1 < mip->height ? y + 1 : 0;
    }
}

typedef pixel_t strip_t[CELL_HEIGHT][TILE_SIDE + TEXTURE_EXTRA_COLUMNS];

/* One row of cells of a mip level that is stored smaller than it is drawn. */
static NEVER_INLINE const pixel_t *enlarge(strip_t strip, const mip_t *mip, int x, int y)
{
    for (int row = 0; row < CELL_HEIGHT; row++)
        for (int column = 0; column < TILE_SIDE; column++)
            strip[row][column] = mip_texel(mip, wrap(x + column, mip->width), y + row);
    return strip[0];
}

void tile_paint(tile_t *tile, pixel_t *pool, const tile_source_t *source, int top, int bottom)
{
    const surface_t *surface = &source->level->surfaces.items[tile->surface];
    const texture_t *texture = source->textures[surface->texture];
    bool narrow = tile_has_narrow_cells(surface, tile->square);
    int columns = tile->width / CELL_WIDTH << narrow;
    haze_t haze = *source->haze;
    haze.eye = vec3(tile->eye[0] * FIX_ONE, tile->eye[1] * FIX_ONE, tile->eye[2] * FIX_ONE);
    painter_t painter = {surface,
                         texture,
                         &haze,
                         light_map_of(surface, source->level),
                         square_mip(tile->square),
                         square_start(tile->square, 0),
                         square_start(tile->square, 1),
                         CELL_WIDTH >> narrow,
                         columns,
                         reciprocal_rough((uint32_t)columns),
                         .per_row = reciprocal_rough(tile->height)};
    measure_fog(&painter, tile);
    const mip_t *mip = &texture->mips[painter.mip];
    int x = texel_in_texture(surface, texture, painter.mip, 0, painter.left);
    int y = texel_in_texture(surface, texture, painter.mip, 1, painter.top + top);

    pixel_t *texels = pool + tile->first_texel + (ptrdiff_t)top * tile_pitch(tile->width);
    pixel_t *const first_texel = texels;
    const int first_y = y, left = mip->zoom ? 0 : x, width = mip->zoom ? TILE_SIDE : mip->width;
    strip_t strip;

    knot_t knots[2][2 * TILE_SIDE / CELL_WIDTH + 1] = {0};
    const spread_t mean = texture_mean(texture);
    knot_t *above = knots[0], *below = knots[1];
    make_knots(&painter, top, above);
    for (int row = top; row < bottom; row += CELL_HEIGHT) {
        make_knots(&painter, row + CELL_HEIGHT, below);
        const pixel_t *detail = mip->zoom
                                    ? enlarge(strip, mip, x, y)
                                    : mip->texels + (ptrdiff_t)y * (width + TEXTURE_EXTRA_COLUMNS);
        if (narrow)
            paint_cells(texels, tile->width, detail, left, width, above, below, mean,
                        CELL_WIDTH / 2);
        else
            paint_cells(texels, tile->width, detail, left, width, above, below, mean, CELL_WIDTH);
        texels += CELL_HEIGHT * tile_pitch(tile->width);
        for (y += CELL_HEIGHT; y >= mip->height;)
            y -= mip->height;
        knot_t *done = above;
        above = below;
        below = done;
    }
    if (mip->shows)
        cut_holes(first_texel, tile, mip, x, first_y, bottom - top);
}

pixel_t tile_texel_colour(const tile_source_t *source, uint32_t surface, const int32_t texel[2],
                          int mip)
{
    const surface_t *own = &source->level->surfaces.items[surface];
    const texture_t *texture = source->textures[own->texture];
    light_map_t map = light_map_of(own, source->level);
    light_t light = light_at(&map, light_coordinate(&map, texel[0], map.last_column),
                             light_coordinate(&map, texel[1], map.last_row));
    knot_t knot = make_knot(light, 0, texture, source->haze);
    int x = texel_in_texture(own, texture, mip, 0, texel[0] >> mip);
    int y = texel_in_texture(own, texture, mip, 1, texel[1] >> mip);
    spread_t detail =
        spread_from_pixel(mip_texel(&texture->mips[mip], x, y)) - texture_mean(texture);
    return pixel_from_scaled(knot.colour * CELL_HEIGHT + detail * knot.contrast +
                             spread_from_channels(1, 1, 1) * (DITHER_LOW + DITHER_HIGH) / 2);
}

#include "render/runner.h"

#define SKIN 0xffd0a0
#define SKIN_SHADE 0xffb888
#define HAIR 0x54281c
#define HAIR_DARK 0x381a18
#define HAIR_LIGHT 0x7c4024
#define JACKET 0x18b4bc
#define JACKET_DARK 0x128ca0
#define TROUSERS 0x38448c
#define CREAM 0xfff8e4
#define LEATHER 0xa05c28
#define LEATHER_DARK 0x603620
#define BRASS 0xffcc48
#define LENS 0x70e0ff
#define EYE 0x201828
#define WHITE 0xffffff
#define MOUTH 0xa03830

/* Measures are in eighths of a unit. Parts overlap at the joints, so that a bend opens no gap. */
/* clang-format off */
static const section_t hips[] = {
    {-26,  0, 14, 20, TROUSERS, 0},
    {  4, -3, 28, 39, LEATHER_DARK, 0},
    { 30,  0, 22, 31, 0, 0},
};
static const section_t jacket[] = {
    {-18,  0, 28, 38, JACKET_DARK, 0},
    {  4,  0, 24, 32, JACKET, 0},
    { 72,  2, 27, 47, JACKET, 0},
    { 96,  0, 12, 22, 0, 0},
};
const section_t runner_collar[RUNNER_COLLAR_SECTIONS] = {
    { 76,  5, 26, 26, 0, 0},
    { 98,  0, 34, 37, 0, 0},
    {116, -2, 22, 24, 0, 0},
};
static const section_t sleeve[] = {
    {-18,  0,  4,  4, JACKET, 0},
    {  2,  0, 16, 16, JACKET, 0},
    { 84,  0, 13, 13, 0, 0},
};
static const section_t near_sleeve[] = {
    {-20,  0,  0,  0, JACKET, 0},
    { -4,  0, 18, 18, JACKET, 0},
    { 58,  0, 15, 15, JACKET_DARK, 0},
    { 64,  0, 18, 18, JACKET_DARK, 0},
    { 82,  0, 16, 16, JACKET_DARK, 0},
    { 84,  0,  0,  0, 0, 0},
};
static const section_t forearm[] = {
    { -4,  0, 10, 10, SKIN, 0},
    { 46,  0,  9,  9, CREAM, 0},
    { 76,  0, 16, 13, CREAM, 0},
    { 98,  0,  7,  5, 0, 0},
};
static const section_t near_forearm[] = {
    { -4,  0, 12, 12, SKIN, 0},
    { 40,  0, 10, 10, CREAM, 0},
    { 42,  0, 16, 16, CREAM, 0},
    { 56,  0, 11, 10, CREAM, 0},
    { 76,  0, 18, 14, CREAM, 0},
    { 94,  2, 15, 11, CREAM, 0},
    {100,  2,  0,  0, 0, 0},
};
static const section_t thumb[] = {
    { 56, -8,  6,  6, CREAM, 0},
    { 74,-23,  6,  6, CREAM, 0},
    { 86,-25,  0,  0, 0, 0},
};
static const section_t thigh[] = {
    {-10,  0, 19, 18, TROUSERS, 0},
    { 76,  0, 23, 21, TROUSERS, 0},
    {116,  0, 13, 13, 0, 0},
};
static const section_t near_thigh[] = {
    {-10,  0, 22, 20, TROUSERS, 0},
    { 72,  0, 27, 24, TROUSERS, 0},
    {110,  0, 20, 19, TROUSERS, 0},
    {116,  0,  0,  0, 0, 0},
};
static const section_t shin[] = {
    {-10,  0, 16, 16, TROUSERS, 0},
    { 38,  0, 15, 15, CREAM, 0},
    { 56,  0, 15, 15, LEATHER, 0},
    {104,  0, 12, 12, 0, 0},
};
static const section_t near_shin[] = {
    { -8,  0, 19, 18, TROUSERS, 0},
    { 36,  0, 15, 14, CREAM, 0},
    { 40,  0, 20, 19, CREAM, 0},
    { 58,  0, 18, 17, LEATHER, 0},
    {104,  0, 14, 13, 0, 0},
};
static const section_t boot[] = {
    {-22,  8,  0,  0, LEATHER, 0},
    {-18,  4, 18, 15, LEATHER, CREAM},
    { 50, 12, 10, 16, LEATHER, 0},
    { 60, 16,  0,  0, 0, 0},
};

/* Far away, a bone is one band. */
static const section_t far_trunk[] = {{-56, 0, 24, 32, TROUSERS, 0}, {-12, 0, 22, 30, JACKET, 0}, {92, 0, 22, 40, 0, 0}};
static const section_t far_head[] = {{8, 0, 22, 22, HAIR, SKIN}, {66, 0, 42, 40, HAIR, 0}, {116, -24, 0, 0, 0, 0}};
static const section_t far_sleeve[] = {{-10, 0, 15, 15, JACKET, 0}, {82, 0, 13, 13, 0, 0}};
static const section_t far_forearm[] = {{-4, 0, 10, 10, CREAM, 0}, {94, 0, 14, 12, 0, 0}};
static const section_t far_thigh[] = {{-10, 0, 20, 19, TROUSERS, 0}, {116, 0, 18, 18, 0, 0}};
static const section_t far_shin[] = {{-6, 0, 15, 15, LEATHER, 0}, {126, 12, 24, 14, 0, 0}};

enum {
    CHIN, JAW, NAPE_SIDE, NAPE, NOSE, CHEEK, EAR,
    BROW, TEMPLE, SIDE, BACK_SIDE, BACK,
    BROW_UP, TEMPLE_UP, SIDE_UP, BACK_SIDE_UP, BACK_UP, /* the top of the goggles' strap */
    QUIFF, TOP_SIDE, CROWN, SIDE_TUFT, BACK_TUFT, TOP_TUFT,
};
static const mesh_point_t head_points[] = {
    [CHIN] = {32, 0, 6}, [JAW] = {16, 26, 14}, [NAPE_SIDE] = {-24, 32, 14}, [NAPE] = {-40, 0, 12},
    [NOSE] = {45, 0, 32}, [CHEEK] = {36, 28, 32}, [EAR] = {2, 42, 36},
    [BROW] = {43, 0, 70}, [TEMPLE] = {35, 31, 70}, [SIDE] = {0, 46, 64}, [BACK_SIDE] = {-36, 33, 54},
    [BACK] = {-48, 0, 52},
    [BROW_UP] = {42, 0, 82}, [TEMPLE_UP] = {33, 31, 82}, [SIDE_UP] = {-2, 47, 75},
    [BACK_SIDE_UP] = {-38, 34, 65}, [BACK_UP] = {-50, 0, 63},
    [QUIFF] = {32, 0, 106}, [TOP_SIDE] = {8, 27, 101}, [CROWN] = {-18, 0, 100},
    [SIDE_TUFT] = {-32, 58, 100}, [BACK_TUFT] = {-70, 20, 98}, [TOP_TUFT] = {-22, 0, 127},
};
static const mesh_facet_t head_facets[] = {
    {{CHIN, NOSE, CHEEK, JAW}, SKIN},
    {{NOSE, BROW, TEMPLE, CHEEK}, SKIN},
    {{JAW, CHEEK, EAR, EAR}, SKIN_SHADE},
    {{CHEEK, TEMPLE, SIDE, EAR}, SKIN},
    {{JAW, EAR, NAPE_SIDE, NAPE_SIDE}, HAIR_DARK},
    {{NAPE_SIDE, EAR, SIDE, BACK_SIDE}, HAIR},
    {{NAPE_SIDE, BACK_SIDE, BACK, NAPE}, HAIR},
    {{BROW, BROW_UP, TEMPLE_UP, TEMPLE}, BRASS},
    {{TEMPLE, TEMPLE_UP, SIDE_UP, SIDE}, CREAM},
    {{SIDE, SIDE_UP, BACK_SIDE_UP, BACK_SIDE}, CREAM},
    {{BACK_SIDE, BACK_SIDE_UP, BACK_UP, BACK}, CREAM},
    {{BROW_UP, QUIFF, TOP_SIDE, TEMPLE_UP}, HAIR},
    {{TEMPLE_UP, TOP_SIDE, SIDE_UP, SIDE_UP}, HAIR},
    {{SIDE_UP, TOP_SIDE, SIDE_TUFT, SIDE_TUFT}, HAIR_LIGHT},
    {{SIDE_UP, SIDE_TUFT, BACK_SIDE_UP, BACK_SIDE_UP}, HAIR_DARK},
    {{BACK_SIDE_UP, SIDE_TUFT, TOP_SIDE, TOP_SIDE}, HAIR},
    {{BACK_SIDE_UP, TOP_SIDE, BACK_TUFT, BACK_TUFT}, HAIR_LIGHT},
    {{BACK_SIDE_UP, BACK_TUFT, BACK_UP, BACK_UP}, HAIR_DARK},
    {{BACK_UP, BACK_TUFT, CROWN, CROWN}, HAIR},
    {{CROWN, BACK_TUFT, TOP_SIDE, TOP_SIDE}, HAIR_LIGHT},
    {{QUIFF, TOP_TUFT, TOP_SIDE, TOP_SIDE}, HAIR_LIGHT},
    {{TOP_SIDE, TOP_TUFT, CROWN, CROWN}, HAIR},
};
static const mesh_t head = MESH(head_points, head_facets, 0, 0, 52);

/* The hookshot's reel, on the small of the back. */
static const mesh_point_t reel_points[] = {
    {-22, 0, 66}, {-20, 26, 52}, {-20, 26, 16}, {-22, 0, 2},
    {-42, 0, 58}, {-42, 20, 47}, {-42, 20, 21}, {-42, 0, 10},
};
static const mesh_facet_t reel_facets[] = {
    {{0, 4, 5, 1}, LEATHER}, {{1, 5, 6, 2}, LEATHER}, {{2, 6, 7, 3}, LEATHER_DARK}, {{4, 7, 6, 5}, BRASS},
};
static const mesh_t reel = MESH(reel_points, reel_facets, -10, 0, 30);

/* A point of the face, which curves back toward the cheeks. */
#define FACE(left, up) {45 - (left) / 3, left, up}
#define CHIN_AT(left, up) {29 + (up) / 2 - (left) / 3, left, up}

static const decal_t hair_and_goggles[] = {
    {{FACE(0, 60), FACE(0, 71), FACE(16, 71), FACE(4, 62)}, 0, HAIR},
    {{{26, 35, 36}, {35, 29, 71}, {4, 45, 66}, {12, 41, 50}}, 0, HAIR},
    {{FACE(3, 72), FACE(5, 94), FACE(29, 93), FACE(32, 72)}, 1, BRASS},
    {{FACE(8, 76), FACE(9, 90), FACE(25, 89), FACE(27, 76)}, 2, LENS},
};
static const decal_t shirt_and_zip[] = {
    {{{25, 0, -14}, {29, 0, 74}, {29, 12, 74}, {25, 7, -14}}, 0, CREAM},
};
static const decal_t buckle[] = {{{{27, 0, 4}, {24, 0, 20}, {24, 10, 20}, {27, 10, 4}}, 0, BRASS}};
static const decal_t reel_hub[] = {{{{-42, 0, 44}, {-42, 0, 24}, {-42, 9, 29}, {-42, 9, 39}}, 0, LEATHER_DARK}};

#define EYE_WHITE {{FACE(10, 37), FACE(10, 56), FACE(27, 57), FACE(27, 39)}, 0, WHITE}
#define PUPIL {{FACE(9, 36), FACE(9, 56), FACE(20, 56), FACE(20, 36)}, 1, EYE}
#define SMILE {{CHIN_AT(0, 17), CHIN_AT(0, 22), CHIN_AT(12, 26), CHIN_AT(9, 20)}, 0, MOUTH}
static const decal_t calm[] = {
    EYE_WHITE, PUPIL, SMILE,
    {{FACE(9, 56), FACE(9, 60), FACE(28, 62), FACE(29, 56)}, 2, HAIR_DARK},
};
static const decal_t blinking[] = {
    {{FACE(9, 42), FACE(9, 47), FACE(28, 48), FACE(28, 43)}, 0, HAIR_DARK}, SMILE,
};
static const decal_t straining[] = {
    EYE_WHITE, PUPIL,
    {{FACE(6, 49), FACE(7, 57), FACE(29, 64), FACE(29, 56)}, 2, HAIR_DARK},
    {{CHIN_AT(0, 17), CHIN_AT(0, 24), CHIN_AT(11, 23), CHIN_AT(11, 16)}, 0, WHITE},
};
static const decal_t startled[] = {
    {{FACE(8, 36), FACE(8, 60), FACE(28, 60), FACE(28, 37)}, 0, WHITE},
    {{FACE(13, 43), FACE(13, 53), FACE(21, 53), FACE(21, 43)}, 1, EYE},
    {{CHIN_AT(0, 11), CHIN_AT(0, 27), CHIN_AT(7, 25), CHIN_AT(7, 13)}, 0, MOUTH},
};
static const decal_t joyful[] = {
    {{FACE(7, 42), FACE(8, 49), FACE(18, 57), FACE(18, 49)}, 0, EYE},
    {{FACE(18, 49), FACE(18, 57), FACE(29, 49), FACE(29, 42)}, 0, EYE},
    {{CHIN_AT(0, 11), CHIN_AT(0, 28), CHIN_AT(16, 29), CHIN_AT(9, 14)}, 0, MOUTH},
    {{CHIN_AT(0, 24), CHIN_AT(0, 28), CHIN_AT(14, 29), CHIN_AT(13, 24)}, 1, WHITE},
};

#define DECALS(items) {(items), COUNT_OF(items)}
const decals_t runner_faces[EXPRESSION_COUNT] = {
    [EXPRESSION_CALM] = DECALS(calm),
    [EXPRESSION_BLINKING] = DECALS(blinking),
    [EXPRESSION_STRAINING] = DECALS(straining),
    [EXPRESSION_STARTLED] = DECALS(startled),
    [EXPRESSION_JOYFUL] = DECALS(joyful),
};

const flesh_t runner_flesh[DETAIL_COUNT][BONE_COUNT] = {
    [DETAIL_FAR] = {
        [BONE_CHEST] = {.lofts = {LOFT(4, far_trunk)}},
        [BONE_HEAD] = {.lofts = {LOFT(4, far_head)}},
        [BONE_UPPER_ARM] = {.lofts = {LOFT(4, far_sleeve)}},
        [BONE_FOREARM] = {.lofts = {LOFT(4, far_forearm)}},
        [BONE_THIGH] = {.lofts = {LOFT(4, far_thigh)}},
        [BONE_SHIN] = {.lofts = {LOFT(4, far_shin)}},
    },
    [DETAIL_USUAL] = {
        [BONE_PELVIS] = {.lofts = {LOFT(6, hips)}},
        [BONE_CHEST] = {{LOFT(6, jacket)}, &reel, .front = DECALS(shirt_and_zip)},
        [BONE_HEAD] = {.mesh = &head, .front = DECALS(hair_and_goggles)},
        [BONE_UPPER_ARM] = {.lofts = {LOFT(4, sleeve)}},
        [BONE_FOREARM] = {.lofts = {LOFT(4, forearm)}},
        [BONE_THIGH] = {.lofts = {LOFT(4, thigh)}},
        [BONE_SHIN] = {.lofts = {LOFT(4, shin)}},
        [BONE_FOOT] = {.lofts = {LOFT(4, boot)}},
    },
    [DETAIL_NEAR] = {
        [BONE_PELVIS] = {{LOFT(6, hips)}, .front = DECALS(buckle)},
        [BONE_CHEST] = {{LOFT(8, jacket)}, &reel, DECALS(shirt_and_zip), DECALS(reel_hub)},
        [BONE_HEAD] = {.mesh = &head, .front = DECALS(hair_and_goggles)},
        [BONE_UPPER_ARM] = {.lofts = {LOFT(6, near_sleeve)}},
        [BONE_FOREARM] = {.lofts = {LOFT(6, near_forearm), LOFT(4, thumb)}},
        [BONE_THIGH] = {.lofts = {LOFT(6, near_thigh)}},
        [BONE_SHIN] = {.lofts = {LOFT(6, near_shin)}},
        [BONE_FOOT] = {.lofts = {LOFT(4, boot)}},
    },
};
/* clang-format on */

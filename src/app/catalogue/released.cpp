#include "app/catalogue/released.hpp"

#include <algorithm>

namespace argand::app {
namespace {

// clang-format off
constexpr ReleasedText released_rows[] = {
    // 0.1.0
    {0xf23491c2be6809b6, "ambush"},
    {0x03b8e9be05eb64ca, "cage"},
    {0xa3eea19db32c97aa, "cannon"},
    {0x896269c7535168db, "cardioid"},
    {0x300599f0125ec3b1, "chrysanthemum"},
    {0xae4d0eed055b5008, "coil"},
    {0x0c528affd534671d, "comets"},
    {0xa4d59ccd615d5199, "confetti"},
    {0x0c10421f7a41d5b8, "dandelion"},
    {0x373b5c222ed33347, "dragon"},
    {0xfe7ede4cb0447810, "fireworks"},
    {0x6c0b40930331b259, "fountain"},
    {0x97c3b6c9dea78060, "frost"},
    {0x537ca11cd0456ef6, "gates"},
    {0xc8bc72a984538eb6, "lances"},
    {0xb4db6c08ab16640a, "lighthouse"},
    {0xdcdc5d8bfddeae67, "lilies"},
    {0xe2e7912a43201a54, "loom"},
    {0x1b83f4d6c2703d27, "loxodrome"},
    {0xc13b9ace32654cb6, "medusa"},
    {0xf24d41d619a393f1, "migration"},
    {0x0a74f2a8634adaa5, "moire"},
    {0x8772917459c97c6b, "monarch"},
    {0x168e0e983164c935, "nova"},
    {0x6d25b880bee295e1, "orrery"},
    {0x88c86728679ec399, "peacock"},
    {0x2ce49252abe05622, "prism"},
    {0x3fc8ca1d84f55fce, "ripples"},
    {0x799814fb696e522d, "rose"},
    {0xbca229431fde9425, "serpents"},
    {0xd82e1a749a36baf1, "sigil"},
    {0x6b4ee688fbcebf68, "spiral"},
    {0x5f0368e2ecf40fc5, "squared"},
    {0x3996c445f27da604, "ending"},
    {0x0d5a6fb9d77ca096, "stage1"},
    {0x9d333851e4014e58, "stage2"},
    {0xdd61105a07ae1244, "stage3"},
    {0xa082b0bdd50f5a2b, "stopwatch"},
    {0x3c89caf23d9e2478, "stress"},
    {0x8f5e3edfe07da4ab, "sunflower"},
    {0x9d39a27ae51a8f5e, "whip"},
    {0xdce2597fe73f39cb, "wisps"},
};
// clang-format on

}  // namespace

std::span<const ReleasedText> released_texts() { return released_rows; }

const Shipped* find_shipped_by_hash(std::uint64_t hash, std::span<const Shipped> patterns) {
    const auto* const row = std::ranges::find(released_rows, hash, &ReleasedText::hash);
    const auto found = row == std::end(released_rows) ? std::ranges::find(patterns, hash, &Shipped::hash)
                                                      : std::ranges::find(patterns, row->today, &Shipped::name);
    return found == patterns.end() ? nullptr : &*found;
}

}  // namespace argand::app

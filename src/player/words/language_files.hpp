#pragma once

#include <memory>
#include <string>

#include "argand/game/campaign.hpp"
#include "player/words/translation.hpp"

namespace argand::app {

/// Each is null if the game names none, and stays the same object while its file has the same bytes.
struct LanguageFiles {
    std::shared_ptr<const std::string> font;
    std::shared_ptr<const Translation> translation;
};

/// A file that is missing or damaged is a Fault with the line that named it.
LanguageFiles read_font_and_translation(const game::Campaign& campaign);

/// The Fault about a file that a game names.
[[nodiscard]] Fault file_fault(const detail::FileName& file, const Error& cause);

}  // namespace argand::app

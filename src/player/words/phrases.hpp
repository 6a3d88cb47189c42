#pragma once

#include <span>
#include <string_view>

namespace argand::app {

/// Every phrase that the sources give to `tr`. A test keeps it so.
[[nodiscard]] std::span<const std::string_view> english_phrases();

}  // namespace argand::app

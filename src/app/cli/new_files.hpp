#pragma once

#include <filesystem>
#include <string>

// What the two forms of `argand new` share. A failure is an Error.
namespace argand::app {

/// Its last part must be fit for an #include and for a string. `kind` is "pattern" or "game".
void require_plain_name(const std::string& name, const char* kind);

/// Even by a link that leads nowhere.
[[nodiscard]] bool is_taken(const std::filesystem::path& path);
void require_free(const std::filesystem::path& path);

/// With those above it. The empty path is the working folder.
void create_folder(const std::filesystem::path& folder);

/// The text of compile_flags.txt, which clangd reads unless the project has a compilation database.
[[nodiscard]] std::string editor_flags();

}  // namespace argand::app

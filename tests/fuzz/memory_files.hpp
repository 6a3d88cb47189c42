#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "argand/asset_files/png.hpp"
#include "argand/asset_files/source.hpp"
#include "argand/base/error.hpp"

/// Serves a fuzzer's input as the file "input", and a white picture of 64 x 64 as "art.png".
class MemoryFiles final : public argand::AssetSource {
public:
    MemoryFiles(const std::uint8_t* data, std::size_t size) : input_(reinterpret_cast<const char*>(data), size) {}

    std::string read(const std::filesystem::path& path, std::size_t /*limit*/) override {
        static const std::string picture = argand::encode_png({64, 64, std::vector<std::uint8_t>(64 * 64 * 4, 255)});
        if (path == "input") return std::string(input_);
        if (path == "art.png") return picture;
        throw argand::Error("there is no such file");
    }

private:
    std::string_view input_;
    argand::AssetSourceInUse in_use_{*this};
};

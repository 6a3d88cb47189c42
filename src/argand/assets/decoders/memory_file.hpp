#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string_view>

namespace argand::audio {

/// Bytes as a library's callbacks for reading want them.
struct MemoryFile {
    std::string_view bytes;
    std::size_t at = 0;

    static MemoryFile& of(void* handle) { return *static_cast<MemoryFile*>(handle); }

    std::size_t read(void* out, std::size_t count) {
        const std::size_t copied = bytes.copy(static_cast<char*>(out), count, std::min(at, bytes.size()));
        at += copied;
        return copied;
    }

    /// As `lseek`.
    std::int64_t seek(std::int64_t offset, int whence) {
        offset += static_cast<std::int64_t>(whence == SEEK_SET ? 0 : whence == SEEK_CUR ? at : bytes.size());
        if (offset < 0) return -1;
        at = static_cast<std::size_t>(offset);
        return offset;
    }
};

}  // namespace argand::audio

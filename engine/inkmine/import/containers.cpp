#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/import/containers.hpp>
#include <inkmine/import/framing.hpp>
#include <inkmine/import/import.hpp>

#include <libspectrum.h>

#include <functional>
#include <memory>
#include <mutex>
#include <numeric>

namespace inkmine::importer {
namespace {

void start_libspectrum() {
    static std::once_flag once;
    std::call_once(once, [] {
        // Its own messages name its functions, and would go to the standard error stream.
        libspectrum_error_function = [](libspectrum_error, const char*, va_list) {
            return LIBSPECTRUM_ERROR_NONE;
        };
        if (libspectrum_init() != LIBSPECTRUM_ERROR_NONE) fail("libspectrum could not be started");
    });
}

const libspectrum_byte* data_of(const std::string& file) {
    return reinterpret_cast<const libspectrum_byte*>(file.data());
}

Contents read_snapshot(const std::string& file, libspectrum_id_t format) {
    const std::unique_ptr<libspectrum_snap, decltype(&libspectrum_snap_free)> snap{libspectrum_snap_alloc(),
                                                                                   libspectrum_snap_free};
    if (libspectrum_snap_read(snap.get(), data_of(file), file.size(), format, nullptr) !=
        LIBSPECTRUM_ERROR_NONE)
        fail_damaged("it cannot be read as a snapshot");
    const libspectrum_machine machine = libspectrum_snap_machine(snap.get());
    if (machine == LIBSPECTRUM_MACHINE_16)
        fail("this is a snapshot of a 16K Spectrum, too small for either game; choose a 48K one, {}",
             take_a_snapshot);
    const bool paged =
        (libspectrum_machine_capabilities(machine) & LIBSPECTRUM_MACHINE_CAPABILITY_128_MEMORY) != 0;

    const auto page = [&](int number) {
        const libspectrum_byte* bytes = libspectrum_snap_pages(snap.get(), number);
        if (bytes == nullptr) fail_cut_off();
        return std::span{bytes, 16384};
    };
    Memory memory;
    memory.load(16384, page(5));
    memory.load(32768, page(2));
    Contents contents{paged ? "128K snapshot" : "48K snapshot"};
    const auto add_with_top = [&](int number) {
        memory.load(49152, page(number));
        contents.memories.push_back(memory);
    };
    const int switched_in = paged ? libspectrum_snap_out_128_memoryport(snap.get()) & 7 : 0;
    add_with_top(switched_in);
    for (int number = 0; paged && number < 8; ++number) {
        if (number != switched_in) add_with_top(number);
    }
    return contents;
}

/// Loads a tape's blocks as the ROM would. Each has a flag byte, its data and a checksum.
class TapeLoader {
public:
    void load(std::span<const std::uint8_t> block) {
        constexpr int header_flag = 0, data_flag = 255, code_type = 3;
        if (block.size() <= 2) return;
        const Bytes bytes{block};
        const std::optional<Bytes> header = std::exchange(header_, {});
        if (bytes[0] == header_flag && block.size() == 19) {
            header_ = bytes;
        } else if (!header || bytes[0] != data_flag || header->word(12) + 2 != std::ssize(block)) {
            skip_unusual_block();
        } else if ((*header)[1] == code_type) {
            const int address = header->word(14);
            if (std::accumulate(block.begin(), block.end(), 0, std::bit_xor{}) != 0)
                fail_damaged(fmt::format("the code block for address {} fails its checksum", address));
            memory_.load(address, block.subspan(1, block.size() - 2));
        }
    }
    void skip_unusual_block() { unusual_ = true; }

    Contents finish() && {
        if (header_ && !unusual_) fail_cut_off();
        return {"tape", {std::move(memory_)}, unusual_};
    }

private:
    Memory memory_;
    std::optional<Bytes> header_;  ///< The last block, if it was one.
    bool unusual_ = false;
};

Contents read_tape(const std::string& file, libspectrum_id_t format) {
    const std::unique_ptr<libspectrum_tape, decltype(&libspectrum_tape_free)> tape{libspectrum_tape_alloc(),
                                                                                   libspectrum_tape_free};
    if (libspectrum_tape_read(tape.get(), data_of(file), file.size(), format, nullptr) !=
        LIBSPECTRUM_ERROR_NONE)
        fail_damaged("it cannot be read as a tape");
    TapeLoader loader;
    libspectrum_tape_iterator place = nullptr;
    for (auto* block = libspectrum_tape_iterator_init(&place, tape.get()); block != nullptr;
         block = libspectrum_tape_iterator_next(&place)) {
        if (libspectrum_tape_block_type(block) == LIBSPECTRUM_TAPE_BLOCK_PURE_TONE) {
            loader.skip_unusual_block();
        } else {
            loader.load({libspectrum_tape_block_data(block), libspectrum_tape_block_data_length(block)});
        }
    }
    return std::move(loader).finish();
}

}  // namespace

Contents read_container(std::string_view bytes, std::string_view file_name) {
    if (bytes.empty()) fail("the file is empty; copy or download it again");
    if (bytes.size() > max_import_bytes)
        fail("the file is too large to be a snapshot or a tape of these games");
    start_libspectrum();
    const auto named = [name = lower_case(file_name)](std::string_view end) { return name.ends_with(end); };
    if (bytes.starts_with("ZXST")) return read_snapshot(checked_szx(bytes), LIBSPECTRUM_ID_SNAPSHOT_SZX);
    if (bytes.starts_with("ZXTape!\x1A")) return read_tape(checked_tzx(bytes), LIBSPECTRUM_ID_TAPE_TZX);
    if (bytes.starts_with("PK\3\4") || named(".gz") || named(".bz2"))
        fail("this is a compressed archive; unpack it, and import the snapshot or tape inside");
    if (named(".szx") || named(".tzx")) fail_damaged("it does not begin with its format's signature");
    if (named(".z80")) return read_snapshot(checked_z80(bytes), LIBSPECTRUM_ID_SNAPSHOT_Z80);
    if (named(".tap")) return read_tape(checked_tap(bytes), LIBSPECTRUM_ID_TAPE_TAP);
    if (named(".sna") || has_sna_size(bytes))
        return read_snapshot(checked_sna(bytes), LIBSPECTRUM_ID_SNAPSHOT_SNA);
    fail("this is not a .sna, .z80, .szx, .tap or .tzx file; {}", take_a_snapshot);
}

}  // namespace inkmine::importer

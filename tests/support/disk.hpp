#pragma once
#include <cstddef>
#include <memory>

namespace inkmine::test {

/// While it lives, a write past `bytes` into any file fails, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(std::size_t bytes);
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk();

private:
    struct Before;
    std::unique_ptr<Before> before_;
};

}  // namespace inkmine::test

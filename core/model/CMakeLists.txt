find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED GLOBAL)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(NETTLE REQUIRED IMPORTED_TARGET GLOBAL nettle)

gavel_add_layer(model
    SOURCES
        calibration.cpp calibrationwords.cpp challenge.cpp change.cpp compression.cpp cyclereport.cpp english.cpp
        hub.cpp hunkheader.cpp id.cpp job.cpp jsonwriter.cpp labels.cpp midsentence.cpp panel.cpp parallel.cpp
        provider.cpp refusal.cpp review.cpp sha256.cpp text.cpp usage.cpp
    PUBLIC Qt6::Core tl::expected
    PRIVATE ZLIB::ZLIB PkgConfig::ZSTD PkgConfig::NETTLE)

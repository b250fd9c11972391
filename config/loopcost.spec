# A plugin works only in the compiler whose headers it was built with.
%global gcc_version %(gcc -dumpfullversion)
%global gcc_plugin_dir %(realpath "$(gcc -print-file-name=plugin)")
%global loopcost_make make PREFIX=%{_prefix} LOADER_DIR=%{_libdir} CROSS= JOBS=%{_smp_build_ncpus}

Name:           loopcost
Version:        0.1.0
Release:        1%{?dist}
Summary:        GCC plugin that makes loops faster for few bytes
License:        GPL-3.0-or-later
Source0:        %{name}-%{version}.tar.gz

BuildRequires:  cmake gcc-c++ gcc-plugin-devel gmp-devel libmpc-devel
BuildRequires:  libstdc++-static make python3
Requires:       gcc = %{gcc_version}
Requires:       binutils python3 >= 3.10

%description
loopcost unrolls loops, turns expressions of their indices into constant
tables, computes their results in closed form and makes hardware loops, each
only where its cost model says that it pays. It gives a reason for every
decision. Add -fplugin=loopcost.so to GCC's flags to use it.

%prep
%setup -q

%build
%{loopcost_make} CFLAGS="%{optflags}" CXXFLAGS="%{optflags}" LDFLAGS="%{?build_ldflags}"

%install
%{loopcost_make} install DESTDIR=%{buildroot}

%check
%{loopcost_make} demo

%files
%license COPYING
%doc README.md CHANGELOG.md docs
%{gcc_plugin_dir}/loopcost.so
%{_bindir}/loopcost-report
%{_bindir}/loopcost-tune
%{_datadir}/loopcost
%{_libdir}/loopcost.so
%{_datadir}/cmake/loopcost
%{_libdir}/pkgconfig/loopcost*.pc
%{_mandir}/man1/loopcost-report.1*
%{_mandir}/man1/loopcost-tune.1*
%{_mandir}/man7/loopcost.7*

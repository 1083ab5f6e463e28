// Two changes to libFuzzer, for the targets that decode their bytes into games. build.rs links them in.
#include <vector>

extern "C" {

// libFuzzer records both sides of every comparison, to paste them into inputs. That takes two thirds
// of the time, and cannot help, since the bytes only seed dice.
void __wrap___sanitizer_cov_trace_cmp1() {}
void __wrap___sanitizer_cov_trace_cmp2() {}
void __wrap___sanitizer_cov_trace_cmp4() {}
void __wrap___sanitizer_cov_trace_cmp8() {}
void __wrap___sanitizer_cov_trace_const_cmp1() {}
void __wrap___sanitizer_cov_trace_const_cmp2() {}
void __wrap___sanitizer_cov_trace_const_cmp4() {}
void __wrap___sanitizer_cov_trace_const_cmp8() {}

int __real_LLVMFuzzerInitialize(int *count, char ***arguments);

// It also keeps an input for running a loop a new number of times, or for being shorter. Those are
// hundreds, and take the time from the few that reach a new branch. The user's own flags come later, and win.
int __wrap_LLVMFuzzerInitialize(int *count, char ***arguments) {
    static char onlyBranches[] = "-use_counters=0", anyLength[] = "-reduce_inputs=0";
    static std::vector<char *> all(*arguments, *arguments + *count + 1);
    all.insert(all.begin() + 1, {onlyBranches, anyLength});
    *count += 2;
    *arguments = all.data();
    return __real_LLVMFuzzerInitialize(count, arguments);
}
}

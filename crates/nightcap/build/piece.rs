//! Makes one piece of the split module as small as it can travel.

use std::collections::HashMap;

use anyhow::Result;
use walrus::ir::{Instr, InstrSeq, VisitorMut, dfs_pre_order_mut};
use walrus::{FunctionId, LocalFunction, Module, ModuleConfig};

/// Written anew, a piece loses its names, its stubs, its unused types and the linker's padding.
pub(crate) fn bare(piece: &[u8]) -> Result<Module> {
    let mut config = ModuleConfig::new();
    let mut module =
        config.generate_name_section(false).generate_producers_section(false).parse(piece)?;
    let stubs = module.funcs.iter_local().filter_map(|(id, it)| Some((id, call_in_stub(it)?)));
    let mut stubs = Stubs(stubs.collect());
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut stubs, function, function.entry_block());
    }
    walrus::passes::gc::run(&mut module);
    Ok(module)
}

/// The splitter reaches another piece's function by a stub that calls it through the table.
/// Made on the spot, that call reads alike in every piece, and so compresses better.
struct Stubs(HashMap<FunctionId, [Instr; 2]>);

/// The table's slot and the call, if `function` only passes its arguments on.
fn call_in_stub(function: &LocalFunction) -> Option<[Instr; 2]> {
    let body = &function.block(function.entry_block()).instrs;
    let [passed @ .., (slot @ Instr::Const(_), _), (call @ Instr::CallIndirect(_), _)] = &body[..]
    else {
        return None;
    };
    let passed = passed.iter().map(|(instr, _)| match instr {
        Instr::LocalGet(get) => Some(&get.local),
        _ => None,
    });
    passed.eq(function.args.iter().map(Some)).then(|| [slot.clone(), call.clone()])
}

impl VisitorMut for Stubs {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        for (instr, place) in std::mem::take(&mut block.instrs) {
            match &instr {
                Instr::Call(call) if self.0.contains_key(&call.func) => {
                    block.instrs.extend(self.0[&call.func].clone().map(|it| (it, place)));
                }
                _ => block.instrs.push((instr, place)),
            }
        }
    }
}

//! Draws the room in two steps. A *bake* renders the meshes, with their materials and shadows,
//! into a picture that keeps each pixel's height; a *frame* only lights that picture.

use super::framing::Framing;
use super::gl::{self, Fence, Gl, Program, Target, shader};
use super::light::Lighting;
use super::mesh::Meshes;
use super::pieces::{self, Finish, Piece};

const PICTURE_UNIT: u32 = 0;
const SHADOW_UNIT: u32 = 1;
const SHADOW_SIZE: i32 = 1024;
const COLOUR: (u32, u32) = (Gl::COLOR_ATTACHMENT0, Gl::RGBA8);
const DEPTH: (u32, u32) = (Gl::DEPTH_ATTACHMENT, Gl::DEPTH_COMPONENT24);

/// Its methods give `None` when the driver fails them.
pub(super) struct Renderer {
    gl: Gl,
    meshes: Meshes,
    /// In the order of [`Finish`].
    finishes: [Program; 4],
    shadow: Program,
    light: Program,
    shadow_map: Target,
    picture: Option<Target>,
    fence: Fence,
}

impl Renderer {
    pub(super) fn new(gl: &Gl) -> Option<Self> {
        const PIECE: &str = shader!("piece.vert");
        let finish = |source| Program::new(gl, ["", PIECE], [shader!("surface.glsl"), source]);
        Some(Self {
            gl: gl.clone(),
            meshes: upload_meshes(gl)?,
            finishes: [
                finish(shader!("props.frag"))?,
                finish(shader!("felt.frag"))?,
                finish(shader!("wood.frag"))?,
                finish(shader!("glass.frag"))?,
            ],
            shadow: Program::new(
                gl,
                ["#define FOR_SHADOWS\n", PIECE],
                ["", shader!("shadow.frag")],
            )?,
            light: Program::new(gl, ["", shader!("screen.vert")], ["", shader!("light.frag")])?,
            shadow_map: shadow_map(gl)?,
            picture: None,
            fence: Fence::new(gl),
        })
    }

    /// Whether the shaders, or the last bake or frame, are unfinished. More work now would stall
    /// the page.
    pub(super) fn is_busy(&self) -> bool {
        !self.fence.is_passed(&self.gl)
            || self.picture.is_none() && self.programs().any(Program::is_linking)
    }

    fn programs(&self) -> impl Iterator<Item = &Program> {
        self.finishes.iter().chain([&self.shadow, &self.light])
    }

    pub(super) fn bake(&mut self, framing: &Framing) -> Option<()> {
        // Asked between two draws, this would wait for the first.
        self.programs().all(Program::is_linked).then_some(())?;
        let (gl, pieces) = (&self.gl, pieces::arrange(framing));
        let size @ [width, height] = framing.pixels();
        gl.enable(Gl::DEPTH_TEST);
        self.cast_shadows(&pieces);

        let smooth = gl::framebuffer(gl)?;
        let buffers =
            [gl::attach_multisampled(gl, COLOUR, size), gl::attach_multisampled(gl, DEPTH, size)];
        gl.viewport(0, 0, width, height);
        gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT);
        self.draw_room(framing, &pieces);

        if let Some(old) = self.picture.replace(Target::new(gl, PICTURE_UNIT, COLOUR, size)?) {
            old.delete(gl);
        }
        gl.bind_framebuffer(Gl::READ_FRAMEBUFFER, Some(&smooth));
        let (mask, filter) = (Gl::COLOR_BUFFER_BIT, Gl::NEAREST);
        gl.blit_framebuffer(0, 0, width, height, 0, 0, width, height, mask, filter);
        gl.delete_framebuffer(Some(&smooth));
        for buffer in &buffers {
            gl.delete_renderbuffer(buffer.as_ref());
        }
        gl.disable(Gl::DEPTH_TEST);
        self.fence.renew(gl);
        Some(())
    }

    /// Shows the picture that was baked for `framing`, on a canvas of its size.
    pub(super) fn frame(&mut self, framing: &Framing, lighting: Lighting) {
        let (gl, program) = (&self.gl, self.light.select());
        aim(program, framing);
        program.set("lamp", lighting.lamp);
        program.set("window", lighting.window);
        gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
        gl.draw_arrays(Gl::TRIANGLES, 0, 3);
        self.fence.renew(gl);
    }

    fn cast_shadows(&self, pieces: &[Piece]) {
        let (gl, program) = (&self.gl, self.shadow.select());
        gl.bind_framebuffer(Gl::FRAMEBUFFER, Some(&self.shadow_map.framebuffer));
        gl.viewport(0, 0, SHADOW_SIZE, SHADOW_SIZE);
        gl.clear(Gl::DEPTH_BUFFER_BIT);
        self.draw(program, pieces, Finish::Prop);
    }

    /// Nearest first, so that nothing hidden is shaded; then glass, over all of it.
    fn draw_room(&self, framing: &Framing, pieces: &[Piece]) {
        let gl = &self.gl;
        for finish in [Finish::Prop, Finish::Felt, Finish::Wood, Finish::Glass] {
            let program = self.finishes[finish as usize].select();
            aim(program, framing);
            program.sample("shadows", SHADOW_UNIT);
            if finish == Finish::Glass {
                gl.enable(Gl::BLEND);
                gl.blend_func_separate(Gl::SRC_ALPHA, Gl::ONE_MINUS_SRC_ALPHA, Gl::ZERO, Gl::ONE);
            }
            self.draw(program, pieces, finish);
        }
        gl.disable(Gl::BLEND);
    }

    fn draw(&self, program: &Program, pieces: &[Piece], finish: Finish) {
        for piece in pieces.iter().filter(|piece| piece.material.finish == finish) {
            let (first, count) = self.meshes.span(piece.shape);
            program.set("place", piece.place);
            program.set("look", piece.look());
            self.gl.draw_arrays(Gl::TRIANGLE_STRIP, first, count);
        }
    }
}

fn aim(program: &Program, framing: &Framing) {
    program.set("camera", framing.camera());
    program.set("framing", framing.uniform());
}

fn upload_meshes(gl: &Gl) -> Option<Meshes> {
    const STRIDE: i32 = (Meshes::FLOATS_PER_VERTEX * size_of::<f32>()) as i32;
    let meshes = Meshes::new();
    let vertices = js_sys::Float32Array::from(meshes.vertices.as_slice());
    gl.bind_buffer(Gl::ARRAY_BUFFER, Some(&gl.create_buffer()?));
    gl.buffer_data_with_array_buffer_view(Gl::ARRAY_BUFFER, &vertices, Gl::STATIC_DRAW);
    for (attribute, offset) in [(0, 0), (1, STRIDE / 2)] {
        gl.enable_vertex_attrib_array(attribute);
        gl.vertex_attrib_pointer_with_i32(attribute, 3, Gl::FLOAT, false, STRIDE, offset);
    }
    Some(meshes)
}

fn shadow_map(gl: &Gl) -> Option<Target> {
    let target = Target::new(gl, SHADOW_UNIT, DEPTH, [SHADOW_SIZE; 2])?;
    gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_MIN_FILTER, Gl::LINEAR as i32);
    gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_COMPARE_MODE, Gl::COMPARE_REF_TO_TEXTURE as i32);
    Some(target)
}
